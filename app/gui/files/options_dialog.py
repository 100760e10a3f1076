"""The rarer options for the next files."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QLineEdit

from app.gui.settings.fields import FIELD_WIDTH, Menu, Number, card, field, switch_for
from app.gui.settings_store import SettingsStore
from app.gui.widgets.controls import STRETCH, button, column, label, row

if TYPE_CHECKING:
    from app.gui.files.choices import ChoicesBar

ENCODINGS = (
    *("utf-8", "utf-16", "windows-1252", "windows-1250", "windows-1251", "windows-1253"),
    *("windows-1254", "windows-1255", "windows-1256", "windows-1257", "windows-1258", "cp874"),
    *("koi8-r", "mac-roman", "shift-jis", "euc-jp", "euc-kr", "gb18030", "big5"),
)


class OptionsDialog(QDialog):
    def __init__(self, bar: "ChoicesBar", settings: SettingsStore) -> None:
        super().__init__(bar)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("More options"))
        self.setMinimumWidth(640)
        into_english = QCheckBox()
        into_english.setChecked(settings.current.task == "translate")
        into_english.toggled.connect(
            lambda on: settings.update(task="translate" if on else "transcribe")
        )
        prompt = QLineEdit(settings.current.prompt)
        prompt.setFixedWidth(FIELD_WIDTH)
        prompt.textEdited.connect(lambda text: settings.update(prompt=text))
        track = Number(0, 99, zero=self.tr("Default"))
        track.setValue(bar.audio_track)
        track.valueChanged.connect(lambda number: setattr(bar, "audio_track", int(number)))
        encoding = Menu({})
        encoding.offer({"": self.tr("Detect")} | {n: n.upper() for n in ENCODINGS}, bar.encoding)
        encoding.activated.connect(lambda: setattr(bar, "encoding", encoding.currentData()))
        layout = Menu({})
        kinds = {"pdf": self.tr("PDF with the same layout"), "docx": self.tr("Word file")}
        layout.offer(kinds, "pdf" if settings.current.keep_layout else "docx")
        layout.activated.connect(lambda: settings.update(keep_layout=layout.currentData() == "pdf"))
        fields = card(
            field(
                self.tr("PDFs and scans"),
                self.tr("The kind of file that their translation is saved as."),
                layout,
            ),
            field(
                self.tr("Pictures in folders"),
                self.tr("Also read the text in a folder's scans and photos."),
                switch_for(settings, "pictures", ""),
            ),
            field(
                self.tr("Both languages"),
                self.tr("Keep the original beside its translation."),
                switch_for(settings, "bilingual", ""),
            ),
            field(
                self.tr("Summary"),
                self.tr("Also write a machine-made summary of each file."),
                switch_for(settings, "summary", ""),
            ),
            field(
                self.tr("Subtitled copy"),
                self.tr("Also copy each video, with a subtitle track for each language."),
                switch_for(settings, "embed_subtitles", ""),
            ),
            field(
                self.tr("Straight into English"),
                self.tr("Write an English transcript, whatever language is spoken."),
                into_english,
            ),
            field(
                self.tr("Words to expect"), self.tr("Names and spellings in a recording."), prompt
            ),
            field(self.tr("Audio track"), self.tr("For a video that has several."), track),
            field(self.tr("Text encoding"), self.tr("For text that comes out garbled."), encoding),
        )
        hint = label(self.tr("These apply to the files that you add or retry next."), "muted")
        done = button(self.tr("Done"), self.accept, "primary")
        done.setDefault(True)
        self.setLayout(column(fields, row(hint, STRETCH, done), gap=14, margins=(20, 20, 20, 18)))
