"""The web app in which staff grade written work and settle cases."""
