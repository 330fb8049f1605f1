"""From a course copy to its releases, and the proof that their tests are fair."""
