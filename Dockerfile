FROM python:3.11-slim

RUN --mount=target=/source \
    cp -r /source /tmp/source \
    && pip install --no-cache-dir --constraint /source/requirements.lock "/tmp/source[pipeline,mcp,extraction]" \
    && rm -r /tmp/source

ENV SECONDSOURCE_HOME=/srv/memory DAGSTER_HOME=/srv/dagster LOGIN_DIRECTORY=/srv/logins
# A new volume takes the owner of its mount point.
RUN useradd --create-home --uid 1000 secondsource \
    && install -d -o secondsource $DAGSTER_HOME \
        $LOGIN_DIRECTORY/promoter $LOGIN_DIRECTORY/reviewer $LOGIN_DIRECTORY/writer $LOGIN_DIRECTORY/answer
COPY dagster.yaml workspace.yaml $DAGSTER_HOME/
COPY docker/set-up-store docker/run-with-logins /usr/local/bin/

USER secondsource
WORKDIR $DAGSTER_HOME
ENTRYPOINT ["run-with-logins"]
CMD ["secondsource", "--help"]
