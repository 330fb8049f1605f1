"""Evidence that the tests are fair and strict: the catalogue, mutants and shortcuts."""
