"""The systems, in the order in which they are tried."""

from linclass.grades.gradebooks.gradebook import GradebookFormat
from linclass.lms import blackboard, brightspace, canvas, github, gradescope, moodle

# Canvas is last: its pattern is the loosest, and a student's own file name may happen to fit it.
SYSTEMS = {
    module.SYSTEM.source: module.SYSTEM
    for module in (gradescope, github, moodle, brightspace, blackboard, canvas)
}
READERS = [system.recognize for system in SYSTEMS.values()]
GRADEBOOKS = [*(one.gradebook for one in SYSTEMS.values() if one.gradebook), GradebookFormat()]
