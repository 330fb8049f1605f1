"""The app's addresses, one module for each part of it."""
