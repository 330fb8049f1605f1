"""How each system names the files of its download. Each has one module, with a `recognize`."""
