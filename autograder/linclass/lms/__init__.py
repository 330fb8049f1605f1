"""Bulk downloads in, and a filled gradebook out. docs/lms.md gives the formats and the rules."""
