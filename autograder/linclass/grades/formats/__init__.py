"""The file formats of sheets. Other modules use them through `sheet_reader` and `sheets`."""
