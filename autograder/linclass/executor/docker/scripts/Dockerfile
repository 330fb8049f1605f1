# What changes least comes first, so that Docker shares the slow steps between images.
ARG BASE=python:slim
FROM $BASE
LABEL linclass=grader
USER root

COPY setup.sh requirements.txt /autograder/source/
RUN bash /autograder/source/setup.sh

COPY install_extras.py extras.json /autograder/source/
RUN /opt/linclass/venv/bin/python /autograder/source/install_extras.py && rm -r /autograder/source

COPY run_batch /opt/linclass/
COPY linclass /opt/linclass/executor/linclass
RUN chmod -R a+rX /opt/linclass/executor && /opt/linclass/venv/bin/python -m compileall -q /opt/linclass/executor

ENTRYPOINT ["bash", "/opt/linclass/run_batch"]
