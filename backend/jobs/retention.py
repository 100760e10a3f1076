"""x"""

import random
from contextlib import suppress

from backend.storage.job_folder import JobFolder
from backend.storage.locks import Busy
from backend.storage.places import jobs_folder
from models.errors import OutputError

# Bounded, so that a run over one file of a large archive does not pay for all the others.
JOBS_TIDIED_PER_RUN = 200


def tidy_storage() -> None:
    with suppress(OSError):
        folders = list(jobs_folder().iterdir())
        for folder in random.sample(folders, min(len(folders), JOBS_TIDIED_PER_RUN)):
            with suppress(Busy, OSError, OutputError):
                JobFolder(folder).tidy()
