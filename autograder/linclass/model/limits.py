"""What one submission may use. docs/submissions.md explains each figure."""

from msgspec import Struct

MB = 2**20


class Limits(Struct, frozen=True):
    """Seconds count the worker's processor time and its sleep, so load changes no score."""

    cell_seconds: float
    test_seconds: float
    submission_seconds: float
    memory_mb: int  # on top of the loaded libraries
    disk_mb: int


# The course's memory limit leaves room for the libraries and the judge in Gradescope's 768 MB.
COURSE_LIMITS = Limits(
    cell_seconds=30, test_seconds=10, submission_seconds=240, memory_mb=400, disk_mb=100
)
# Other people's assignments may hold long simulations and large data.
GENERAL_LIMITS = Limits(
    cell_seconds=120, test_seconds=60, submission_seconds=900, memory_mb=2048, disk_mb=500
)

MAX_FOLDER_ENTRIES = 2000
MAX_PRINTED_CHARACTERS = 1_000_000
