"""Small stock otter assignments, each with a right and a wrong answer and what they earn."""

from stock_cases.kernel import DISPLAY, DRAWN, HISTORY, LEFT_OPEN, MAGICS, OTTER, RECHECKED, SEEDED
from stock_cases.objects import IDENTITY, MOCKS, TRACES, VALUES
from stock_cases.system import FILES, LIBRARIES, SQL

GROUPS = [
    *(IDENTITY, VALUES, MOCKS, TRACES),
    *(HISTORY, MAGICS, DISPLAY, DRAWN, LEFT_OPEN, OTTER, RECHECKED, SEEDED),
    *(FILES, SQL, LIBRARIES),
]
