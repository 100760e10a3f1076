"""Tags in the middle of MP3 or AAC files that were joined end to end. They are no damage."""

import re

import av

ID3V2 = re.compile(rb"ID3[\x02-\x04]\x00.([\x00-\x7f]{4})", re.DOTALL)
CLOSING_TAGS = (b"TAG", b"APETAGEX")
LONGEST_FRAME = 2881  # bytes: picture data in a tag may pass for the start of one


class InnerTags:
    def __init__(self) -> None:
        self.found = False
        self._end = 0  # in the file, of the last tag

    def look_in(self, packet: "av.Packet[av.AudioStream]") -> None:
        """For the start of a tag, in a packet that gave no sound."""
        if header := ID3V2.search(bytes(packet)):
            size = sum(byte << 7 * (3 - index) for index, byte in enumerate(header[1]))
            self._end = (packet.pos or 0) + header.end() + size + LONGEST_FRAME
            self.found = True

    def explain(self, packet: "av.Packet[av.AudioStream]") -> bool:
        """Whether a packet that cannot be decoded holds a tag, or a part of one."""
        self.look_in(packet)
        is_tag = (packet.pos or 0) < self._end or bytes(packet).startswith(CLOSING_TAGS)
        self.found |= is_tag
        return is_tag
