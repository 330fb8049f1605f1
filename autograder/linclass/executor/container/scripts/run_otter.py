"""Started by run_autograder, which has locked the container and put the executor on the path."""

from pathlib import Path

from linclass.executor.container.main import main

if __name__ == "__main__":
    main(Path("/autograder"))
