"""The process that holds the tests and decides. It runs no code of a student's."""
