"""Plain data between a judge and a worker. Nothing here is ever unpickled."""
