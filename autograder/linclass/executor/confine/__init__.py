"""What keeps student code from the tests, the network and other processes."""
