"""Zip containers, read within the limits and rewritten with some members changed."""

import io
import posixpath
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from urllib.parse import unquote

from backend.documents import limits
from models.errors import InputError
from models.messages import Message

_COMPOUND_FILE = bytes.fromhex("d0cf11e0a1b11ae1")
_ENCRYPTED_STREAM = "EncryptedPackage".encode("utf-16-le")
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OSError, RuntimeError)
_MIMETYPE = "mimetype"


def damaged(kind: str, detail: str) -> InputError:
    return InputError(
        Message("This is not a readable {kind} file: {detail}.", kind=kind, detail=detail),
        "Check that its extension is right, or save it again from the program that made it.",
    )


def password_protected() -> InputError:
    return InputError(
        "The file is protected by a password.", "Open it and save a copy without the password."
    )


def resolve(member: str, address: str) -> str:
    """The member that `address`, a link written inside `member`, points to."""
    path = posixpath.join("/", posixpath.dirname(member), unquote(address.partition("#")[0]))
    return posixpath.normpath(path).lstrip("/")


class Archive:
    """A zip file in memory. `kind`, such as "DOCX", names it in errors. Names ignore case."""

    def __init__(self, content: bytes, kind: str) -> None:
        self.kind = kind
        if content.startswith(_COMPOUND_FILE):
            if _ENCRYPTED_STREAM in content:
                raise password_protected()
            raise InputError(
                "The file is in an old binary Office format, whatever its extension says.",
                Message("Open it in your office program and save it as {kind}.", kind=kind),
            )
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(content))
        except _ZIP_ERRORS:
            if not content:
                raise damaged(kind, Message("it is empty")) from None
            raise damaged(kind, Message("it is cut short or of another type")) from None
        self._check_members()
        self._members = {member.filename.lower(): member for member in self._zip.infolist()}

    @property
    def names(self) -> list[str]:
        return [member.filename for member in self._members.values()]

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._members

    def read(self, name: str) -> bytes:
        return b"".join(self.stream(name))

    def stream(self, name: str) -> Iterator[bytes]:
        """A member's content in blocks."""
        if name not in self:
            raise damaged(self.kind, Message("{name} is missing", name=name))
        member = self._members[name.lower()]
        subject = Message("Unpacked, the part {name}", name=name)
        limits.check_size(member.file_size, limits.MAX_PART_BYTES, subject)
        return self._blocks(member)

    def rewritten(self, changed: Mapping[str, bytes]) -> bytes:
        """The archive with new content for the `changed` members, and the rest as they were."""
        contents = {name.lower(): content for name, content in changed.items()}
        output = io.BytesIO()
        with zipfile.ZipFile(output, "w") as target:
            # EPUB and OpenDocument are recognised by a first, uncompressed `mimetype`.
            for name in sorted(self._members, key=lambda name: name != _MIMETYPE):
                member = self._members[name]
                copy = zipfile.ZipInfo(member.filename, member.date_time)
                copy.external_attr = member.external_attr
                if name != _MIMETYPE:
                    copy.compress_type = member.compress_type
                with target.open(copy, "w") as stream:
                    for block in [contents[name]] if name in contents else self._blocks(member):
                        stream.write(block)
        return output.getvalue()

    def _check_members(self) -> None:
        members = self._zip.infolist()
        if len(members) > limits.MAX_ARCHIVE_MEMBERS:
            raise InputError(
                Message(
                    "The file has {count:,} parts, over the limit of {max_archive_members:,}.",
                    count=len(members),
                    max_archive_members=limits.MAX_ARCHIVE_MEMBERS,
                ),
                limits.SPLIT_REMEDY,
            )
        unpacked = sum(member.file_size for member in members)
        limits.check_size(unpacked, limits.MAX_UNPACKED_BYTES, Message("Unpacked, the file"))
        for member in members:
            if member.flag_bits & 1:
                raise password_protected()
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise damaged(
                    self.kind, Message("it uses a compression that the format does not allow")
                )

    def _blocks(self, member: zipfile.ZipInfo) -> Iterator[bytes]:
        # In blocks, zipfile stops at the declared size even if the member holds far more.
        try:
            with self._zip.open(member) as stream:
                while block := stream.read(limits.MEBIBYTE):
                    yield block
        except _ZIP_ERRORS:
            raise damaged(self.kind, Message("{name} is damaged", name=member.filename)) from None
