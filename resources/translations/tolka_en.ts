<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en">
<context>
    <name>Engine</name>
    <message numerus="yes">
        <source>The file has {count} parts, over the limit of {max_archive_members}.</source>
        <translation>
            <numerusform>The file has {count} part, over the limit of {max_archive_members}.</numerusform>
            <numerusform>The file has {count} parts, over the limit of {max_archive_members}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} dialogue line(s) lack fields, first line {number}. They were copied untranslated.</source>
        <translation>
            <numerusform>Dialogue line {number} lacks fields, and was copied untranslated.</numerusform>
            <numerusform>{count} dialogue lines lack fields, first line {number}. They were copied untranslated.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The times of {count} cue(s) cannot be read, first in line {number}. They were copied as they are.</source>
        <translation>
            <numerusform>The times of the subtitle in line {number} cannot be read. It was copied as it is.</numerusform>
            <numerusform>The times of {count} subtitles cannot be read, first in line {number}. They were copied as they are.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is too little speech to tell {count} speakers apart. Found: {found}.</source>
        <translation>
            <numerusform>There is too little speech to tell {count} speaker apart. Found: {found}.</numerusform>
            <numerusform>There is too little speech to tell {count} speakers apart. Found: {found}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Entries that have no text in two languages are left out: {count}.</source>
        <translation>
            <numerusform>One entry has no text in two languages, and is left out.</numerusform>
            <numerusform>{count} entries have no text in two languages, and are left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FilesPage</name>
    <message numerus="yes">
        <source>%n of these files have corrections. Start over?</source>
        <translation>
            <numerusform>One of these files has corrections. Start over?</numerusform>
            <numerusform>%n of these files have corrections. Start over?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MemoryDialog</name>
    <message numerus="yes">
        <source>Delete %n entries?</source>
        <translation>
            <numerusform>Delete %n entry?</numerusform>
            <numerusform>Delete %n entries?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>%n speakers</source>
        <translation>
            <numerusform>%n speaker</numerusform>
            <numerusform>%n speakers</numerusform>
        </translation>
    </message>
</context>
</TS>
