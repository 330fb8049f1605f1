"""Evidence that the tests are fair and strict: the catalog, mutants, faults and shortcuts."""
