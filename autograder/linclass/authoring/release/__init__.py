"""From a text master to a student release, a solution notebook and an autograder zip."""
