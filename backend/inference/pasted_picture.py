"""Reading a picture that belongs to no job."""

from backend.documents.limits import MAX_FILE_BYTES, check_size
from backend.documents.scans.pages import picture_pages
from backend.documents.scans.plain_text import PictureText, plain_text
from backend.events import Steps
from backend.inference.stages import Stages
from models.messages import Message


def read_picture(stages: Stages, content: bytes) -> Steps[PictureText]:
    check_size(len(content), MAX_FILE_BYTES, Message("The picture"))
    return plain_text((yield from stages.recognise(picture_pages(content), "")))
