"""Thai ends a sentence with a space, and also sets clauses, names and numbers apart with one."""

from collections.abc import Iterator

import regex

_SPACE = regex.compile(r"(?<=\p{Thai}[\"”)]?) +(?=[\"“]?\p{Thai})")
_CLOSES = regex.compile(r"(?<=ครับ|ค่ะ|นะคะ|จ้ะ|ไหม|หรือไม่|หรือเปล่า|อีกด้วย)")
# Not after a quotation, where they say who spoke.
_OPENS = regex.compile(
    r"(?<![\"”] )(?:ฉัน|ดิฉัน|ผม|เขา|เธอ|เรา|พวก|คุณ|มัน|นี่|วันนี้|พรุ่งนี้|เมื่อวาน|ตอนนี้"
    r"|ขณะนี้|อย่างไรก็|นอกจากนี้|ทั้งนี้|ดังนั้น|กรุณา|โปรด)"
)
# Words that lead to what follows, and conjunctions, prepositions and auxiliaries that go on.
_LEADS = regex.compile(r"(?<=ว่า|คือ|เช่น|ได้แก่|ก็ตาม|นอกจากนี้|ทั้งนี้|ดังนั้น|ของ|และ|กับ|โดย|ที่|นาย|นาง)")
_GOES_ON = regex.compile(
    r"และ|หรือ|แต่|ซึ่ง|ที่|ว่า|เพื่อ|โดย|จึง|ก็|จะ|ได้|เป็น|คือ|ของ|กับ|จาก|ใน|เพราะ|เนื่องจาก|หลัง|ก่อน"
    r"|พร้อม|รวม|ทำให้|ให้|แล้ว|ยัง|ถูก|กำลัง|กล่าว|เช่น|ด้วย|จน|อัน|ตาม|ไม่|มี|ๆ|ฯ"
)
_SHORTEST, _SHORTEST_UNMARKED = 10, 90


def thai_starts(text: str) -> Iterator[int]:
    """After a space that words mark as an end, or that nothing joins between two long stretches."""
    last = 0
    for space in _SPACE.finditer(text):
        end, start = space.span()
        if _CLOSES.match(text, end):
            shortest = _SHORTEST
        elif _LEADS.match(text, end) or _GOES_ON.match(text, start):
            continue
        else:
            shortest = _SHORTEST if _OPENS.match(text, start) else _SHORTEST_UNMARKED
        if min(end - last, len(text) - start) >= shortest:
            yield (last := start)
