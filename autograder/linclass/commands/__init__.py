"""What each command does. `linclass.cli` imports one only when it is run."""
