<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>Assistant</name>
    <message>
        <source>Listening to the line again…</source>
        <translation>この行を聞き取り直しています…</translation>
    </message>
    <message>
        <source>Translating the line again…</source>
        <translation>この行を翻訳し直しています…</translation>
    </message>
    <message>
        <source>Speakers cannot be found, as the sound of this session was not kept.</source>
        <translation>このセッションの音声は保存されていないため、話者を識別できません。</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>エクスポートしました。</translation>
    </message>
    <message>
        <source>“{term}” is in the glossary “{name}”.</source>
        <translation>「{term}」は用語集「{name}」に登録されています。</translation>
    </message>
    <message>
        <source>The subtitles fit the sound as they are.</source>
        <translation>字幕はこのままで音声に合っています。</translation>
    </message>
    <message>
        <source>The first moved by {first:+.2f} s, and the last by {last:+.2f} s.</source>
        <translation>最初の字幕を{first:+.2f}秒、最後の字幕を{last:+.2f}秒ずらしました。</translation>
    </message>
    <message>
        <source>Fitted to the sound.</source>
        <translation>音声に合わせました。</translation>
    </message>
    <message>
        <source>You changed the text meanwhile, so it stays as it is.</source>
        <translation>処理中にテキストが変更されたため、そのままにします。</translation>
    </message>
    <message>
        <source>No speech was made out, so the line stays as it is.</source>
        <translation>発話を聞き取れなかったため、この行はそのままにします。</translation>
    </message>
    <message>
        <source>The speech model heard the same words again.</source>
        <translation>音声モデルの聞き取り結果は前回と同じでした。</translation>
    </message>
    <message>
        <source>The translation came out the same again.</source>
        <translation>翻訳結果は前回と同じでした。</translation>
    </message>
    <message>
        <source>The machine-written summary is ready.</source>
        <translation>自動生成の要約ができました。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>フォルダーで表示</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>ChoicesBar</name>
    <message>
        <source>From</source>
        <translation>元の言語</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>言語を自動検出</translation>
    </message>
    <message>
        <source>Translate into</source>
        <translation>翻訳先</translation>
    </message>
    <message>
        <source>No translation</source>
        <translation>翻訳なし</translation>
    </message>
    <message>
        <source>Add another language</source>
        <translation>言語を追加</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>詳細オプション</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>話者</translation>
    </message>
    <message>
        <source>Tell who says what, as in an interview</source>
        <translation>インタビューなどで、誰の発言かを識別します</translation>
    </message>
    <message>
        <source>Number of speakers</source>
        <translation>話者の人数</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>For {language}, there is a faster speech model with fewer mistakes.</source>
        <translation>{language}には、より高速で誤りの少ない音声モデルがあります。</translation>
    </message>
    <message>
        <source>More options ({count})</source>
        <translation>詳細オプション（{count}）</translation>
    </message>
</context>
<context>
    <name>CommandBar</name>
    <message>
        <source>Review</source>
        <translation>校正</translation>
    </message>
    <message>
        <source>Open result</source>
        <translation>結果を開く</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>フォルダーで表示</translation>
    </message>
    <message>
        <source>Replace existing files</source>
        <translation>既存ファイルを上書き</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>再実行</translation>
    </message>
    <message>
        <source>Start over…</source>
        <translation>最初からやり直し…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Remove from list</source>
        <translation>一覧から削除</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前の変更</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Locate file…</source>
        <translation>ファイルの場所を指定…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>live captions</source>
        <translation>ライブ字幕</translation>
    </message>
    <message>
        <source>In use: {date}</source>
        <translation>使用中：{date}</translation>
    </message>
    <message>
        <source>Restore {date}</source>
        <translation>{date}の状態に復元</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>修正あり</translation>
    </message>
    <message>
        <source>not corrected</source>
        <translation>修正なし</translation>
    </message>
    <message>
        <source>That version is in use again.</source>
        <translation>そのバージョンに戻しました。</translation>
    </message>
    <message>
        <source>That version is in use again, and its files are written.</source>
        <translation>そのバージョンに戻し、ファイルを書き出しました。</translation>
    </message>
    <message>
        <source>{name} has its file again.</source>
        <translation>{name}にファイルを関連付け直しました。</translation>
    </message>
    <message>
        <source>Delete the selected entries ({count})?</source>
        <translation>選択した{count}件の項目を削除しますか？</translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <translation>{name}を削除しますか？</translation>
    </message>
    <message>
        <source>Delete this live session?</source>
        <translation>このライブセッションを削除しますか？</translation>
    </message>
    <message>
        <source>Your originals and the files that Tolka wrote stay.</source>
        <translation>元のファイルと、書き出したファイルは残ります。</translation>
    </message>
    <message>
        <source>The text goes with its corrections and earlier versions, for good.</source>
        <translation>テキストは、修正内容や以前のバージョンとともに完全に削除されます。</translation>
    </message>
    <message>
        <source>The text, and any sound kept with a live session, go for good.</source>
        <translation>テキストと、ライブセッションで保存した音声は完全に削除されます。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Let it finish or cancel it, then delete.</source>
        <translation>完了を待つかキャンセルしてから、削除してください。</translation>
    </message>
    <message>
        <source>Tolka is still working.</source>
        <translation>Tolkaはまだ処理中です。</translation>
    </message>
</context>
<context>
    <name>DevicePicker</name>
    <message>
        <source>Sound input</source>
        <translation>音声入力</translation>
    </message>
    <message>
        <source>Default input</source>
        <translation>既定の入力</translation>
    </message>
    <message>
        <source>{name} (not connected)</source>
        <translation>{name}（未接続）</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Tolka is still working. Stop and quit?</source>
        <translation>Tolkaはまだ処理中です。停止して終了しますか？</translation>
    </message>
    <message>
        <source>Unfinished files continue when you open Tolka again.</source>
        <translation>未完了のファイルは、次にTolkaを開いたときに続きから処理されます。</translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>停止して終了</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>処理を続行</translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation>ログは空です。</translation>
    </message>
    <message>
        <source>The log is in this file:</source>
        <translation>ログは次のファイルにあります：</translation>
    </message>
    <message>
        <source>Transcribes and translates on your own computer. The network is used only to download models.

Free software, built with Qt, FFmpeg, LiteRT and CTranslate2.</source>
        <translation>お使いのコンピューター上で文字起こしと翻訳を行います。ネットワークはモデルのダウンロードにのみ使用します。

Qt、FFmpeg、LiteRT、CTranslate2を使用した自由ソフトウェアです。</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>ライセンス</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
</context>
<context>
    <name>DoubtStepper</name>
    <message>
        <source>Tolka marks where it was unsure. It misses some errors.</source>
        <translation>Tolkaが確信を持てなかった箇所に印が付きます。見逃す誤りもあります。</translation>
    </message>
    <message>
        <source>Previous doubt</source>
        <translation>前の要確認箇所</translation>
    </message>
    <message>
        <source>Next doubt</source>
        <translation>次の要確認箇所</translation>
    </message>
    <message>
        <source>{count} to check</source>
        <translation>要確認 {count}件</translation>
    </message>
    <message>
        <source>No marks. Errors may remain</source>
        <translation>印はありません。誤りが残っている場合もあります</translation>
    </message>
</context>
<context>
    <name>Download</name>
    <message>
        <source>{name}  ·  {size}  ·  {licence} licence</source>
        <translation>{name}  ·  {size}  ·  {licence}ライセンス</translation>
    </message>
    <message>
        <source>After that, Tolka carries on and works without the internet.</source>
        <translation>その後、Tolkaは処理を続け、インターネットなしで動作します。</translation>
    </message>
    <message>
        <source>This needs a one-time download of {size}</source>
        <translation>初回のみ{size}のダウンロードが必要です</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>ダウンロード</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>後で</translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>It is in the translation memory.</source>
        <translation>翻訳メモリに登録されています。</translation>
    </message>
</context>
<context>
    <name>DropWindow</name>
    <message>
        <source>Recordings, videos, documents and whole folders</source>
        <translation>録音、動画、文書のほか、フォルダーごとでも追加できます</translation>
    </message>
    <message>
        <source>Drop to add</source>
        <translation>ドロップして追加</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Looks right</source>
        <translation>問題なし</translation>
    </message>
    <message>
        <source>Transcribe again</source>
        <translation>再文字起こし</translation>
    </message>
    <message>
        <source>Translate again</source>
        <translation>再翻訳</translation>
    </message>
    <message>
        <source>Show as subtitles</source>
        <translation>字幕として表示</translation>
    </message>
    <message>
        <source>Update the translations of changed lines</source>
        <translation>変更した行の訳文を更新</translation>
    </message>
    <message>
        <source>Update translations ({count})</source>
        <translation>訳文を更新（{count}）</translation>
    </message>
    <message>
        <source>There are no lines in this result.</source>
        <translation>この結果には行がありません。</translation>
    </message>
    <message>
        <source>Double-click to correct. Shift+Enter breaks the line.</source>
        <translation>ダブルクリックで修正、Shift+Enterで改行できます。</translation>
    </message>
    <message>
        <source>Double-click a line to correct it.</source>
        <translation>行をダブルクリックすると修正できます。</translation>
    </message>
    <message>
        <source>Click a line to hear it. Double-click to correct it.</source>
        <translation>行をクリックすると再生、ダブルクリックすると修正できます。</translation>
    </message>
    <message>
        <source>Double-click a sentence to correct it.</source>
        <translation>文をダブルクリックすると修正できます。</translation>
    </message>
    <message>
        <source>Double-click a translation to correct it.</source>
        <translation>訳文をダブルクリックすると修正できます。</translation>
    </message>
    <message>
        <source>Replaced once.</source>
        <translation>1件置換しました。</translation>
    </message>
    <message>
        <source>Replacements made: {count}.</source>
        <translation>{count}件置換しました。</translation>
    </message>
    <message>
        <source>In the glossary, “{term}” is expected in new recordings and never translated.</source>
        <translation>「{term}」を用語集に入れると、今後の録音で認識されやすくなり、翻訳されずに残ります。</translation>
    </message>
    <message>
        <source>Add to glossary</source>
        <translation>用語集に追加</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>Check that it plays in a media player, or export it again as WAV or MP3.</source>
        <translation>メディアプレーヤーで再生できるか確認するか、WAVまたはMP3でエクスポートし直してください。</translation>
    </message>
    <message>
        <source>{name} is empty.</source>
        <translation>{name}は空です。</translation>
    </message>
    <message>
        <source>Copy or record it again.</source>
        <translation>もう一度コピーするか、録音し直してください。</translation>
    </message>
    <message>
        <source>{name} cannot be opened: {reason}.</source>
        <translation>{name}を開けません：{reason}。</translation>
    </message>
    <message>
        <source>Check the path and its permissions.</source>
        <translation>パスとアクセス権を確認してください。</translation>
    </message>
    <message>
        <source>{name} is a playlist, and a recording must be one file.</source>
        <translation>{name}はプレイリストです。録音は1つのファイルである必要があります。</translation>
    </message>
    <message>
        <source>Choose the files that it lists.</source>
        <translation>リストに含まれるファイルを選択してください。</translation>
    </message>
    <message>
        <source>{name} is not audio or video, or is too damaged to open.</source>
        <translation>{name}は音声や動画ではないか、破損がひどいため開けません。</translation>
    </message>
    <message>
        <source>{name} holds no readable sound.</source>
        <translation>{name}には読み取れる音声がありません。</translation>
    </message>
    <message>
        <source>{name} has no audio track.</source>
        <translation>{name}には音声トラックがありません。</translation>
    </message>
    <message>
        <source>Choose a file with sound.</source>
        <translation>音声のあるファイルを選択してください。</translation>
    </message>
    <message>
        <source>There is no audio track {track}.</source>
        <translation>音声トラック{track}はありません。</translation>
    </message>
    <message>
        <source>Tracks count from 1.</source>
        <translation>トラック番号は1から始まります。</translation>
    </message>
    <message>
        <source>{name} has no audio track {track}.</source>
        <translation>{name}には音声トラック{track}がありません。</translation>
    </message>
    <message>
        <source>Its tracks are {tracks}.</source>
        <translation>含まれるトラックは{tracks}です。</translation>
    </message>
    <message>
        <source>{name} uses an audio codec that is unknown.</source>
        <translation>{name}は不明な音声コーデックを使用しています。</translation>
    </message>
    <message>
        <source>The readable part ends at {end}.</source>
        <translation>読み取れるのは{end}までです。</translation>
    </message>
    <message>
        <source>{name} is unfinished: its header and its size disagree. {read}</source>
        <translation>{name}は不完全です。ヘッダーとサイズが一致しません。{read}</translation>
    </message>
    <message>
        <source>{name} should last {promised} but is damaged. {read}</source>
        <translation>{name}の長さは{promised}のはずですが、破損しています。{read}</translation>
    </message>
    <message>
        <source>{name} is damaged at {damage}. {read}</source>
        <translation>{name}は{damage}の位置で破損しています。{read}</translation>
    </message>
    <message>
        <source>{name} is unfinished: its end is missing. {read}</source>
        <translation>{name}は不完全です。末尾が欠けています。{read}</translation>
    </message>
    <message>
        <source>Allow Tolka or your terminal in System Settings &gt; Privacy &amp; Security &gt; Microphone.</source>
        <translation>「システム設定」&gt;「プライバシーとセキュリティ」&gt;「マイク」で、Tolkaまたはターミナルを許可してください。</translation>
    </message>
    <message>
        <source>Allow desktop apps in Settings &gt; Privacy &amp; security &gt; Microphone.</source>
        <translation>「設定」&gt;「プライバシーとセキュリティ」&gt;「マイク」で、デスクトップアプリを許可してください。</translation>
    </message>
    <message>
        <source>Choose one of: {names}.</source>
        <translation>次の中から選択してください：{names}。</translation>
    </message>
    <message>
        <source>Permission to use the microphone was refused.</source>
        <translation>マイクの使用が許可されませんでした。</translation>
    </message>
    <message>
        <source>No microphone or other sound input was found.</source>
        <translation>マイクなどの音声入力が見つかりません。</translation>
    </message>
    <message>
        <source>Connect one, and check that it is enabled in the system&apos;s sound settings.</source>
        <translation>機器を接続し、システムのサウンド設定で有効になっていることを確認してください。</translation>
    </message>
    <message>
        <source>{name} has {channels} channels, and the limit is {most}.</source>
        <translation>{name}には{channels}チャンネルありますが、上限は{most}です。</translation>
    </message>
    <message>
        <source>Export the channels that hold the speech as a new file.</source>
        <translation>発話が入っているチャンネルを新しいファイルにエクスポートしてください。</translation>
    </message>
    <message>
        <source>{name} states a sample rate of {rate} Hz, and the limits are {lowest} and {highest} Hz.</source>
        <translation>{name}のサンプルレートは{rate} Hzとなっていますが、対応範囲は{lowest}～{highest} Hzです。</translation>
    </message>
    <message>
        <source>Its header may be damaged. Export it again as WAV or MP3.</source>
        <translation>ヘッダーが破損している可能性があります。WAVまたはMP3でエクスポートし直してください。</translation>
    </message>
    <message>
        <source>The timestamps of {name} skip {hours} hours, and the limit is {most}.</source>
        <translation>{name}のタイムスタンプは{hours}時間飛んでいますが、上限は{most}時間です。</translation>
    </message>
    <message>
        <source>Export its sound as WAV, which has no timestamps.</source>
        <translation>タイムスタンプのないWAVで音声をエクスポートしてください。</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; has stopped.</source>
        <translation>入力「{name}」が停止しました。</translation>
    </message>
    <message>
        <source>Check its connection, and start again.</source>
        <translation>接続を確認して、もう一度開始してください。</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; cannot be opened ({error}).</source>
        <translation>入力「{name}」を開けません（{error}）。</translation>
    </message>
    <message>
        <source>Close other programs that are using it, or choose another input.</source>
        <translation>この入力を使用している他のプログラムを閉じるか、別の入力を選択してください。</translation>
    </message>
    <message>
        <source>Sound cannot be played: there is no working output device.</source>
        <translation>使用できる出力デバイスがないため、音声を再生できません。</translation>
    </message>
    <message>
        <source>Connect speakers or headphones, and check the system&apos;s sound settings.</source>
        <translation>スピーカーかヘッドホンを接続し、システムのサウンド設定を確認してください。</translation>
    </message>
    <message>
        <source>The PortAudio library, which Tolka needs for sound, is missing.</source>
        <translation>Tolkaが音声を扱うために必要なPortAudioライブラリがありません。</translation>
    </message>
    <message>
        <source>The sound system could not be started: {error}.</source>
        <translation>サウンドシステムを起動できませんでした：{error}。</translation>
    </message>
    <message>
        <source>Check that other programs can play and record sound.</source>
        <translation>他のプログラムで再生と録音ができるか確認してください。</translation>
    </message>
    <message>
        <source>The GPU cannot be used ({error}). Using the CPU instead.</source>
        <translation>GPUを使用できません（{error}）。代わりにCPUを使用します。</translation>
    </message>
    <message>
        <source>This is not a readable {kind} file: {detail}.</source>
        <translation>{kind}ファイルとして読み取れません：{detail}。</translation>
    </message>
    <message>
        <source>Check that its extension is right, or save it again from the program that made it.</source>
        <translation>拡張子が正しいか確認するか、作成元のプログラムで保存し直してください。</translation>
    </message>
    <message>
        <source>The file is protected by a password.</source>
        <translation>このファイルはパスワードで保護されています。</translation>
    </message>
    <message>
        <source>Open it and save a copy without the password.</source>
        <translation>ファイルを開き、パスワードなしのコピーを保存してください。</translation>
    </message>
    <message>
        <source>The file is in an old binary Office format, whatever its extension says.</source>
        <translation>このファイルは、拡張子にかかわらず、Officeの古いバイナリ形式です。</translation>
    </message>
    <message>
        <source>Open it in your office program and save it as {kind}.</source>
        <translation>オフィスソフトで開き、{kind}形式で保存してください。</translation>
    </message>
    <message>
        <source>it is cut short or of another type</source>
        <translation>途中で切れているか、別の形式です</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>中身が空です</translation>
    </message>
    <message>
        <source>Allow the microphone in your system&apos;s settings, or join the “audio” user group.</source>
        <translation>システムの設定でマイクを許可するか、「audio」ユーザーグループに参加してください。</translation>
    </message>
    <message>
        <source>More than one input matches &apos;{wanted}&apos;.</source>
        <translation>「{wanted}」に一致する入力が複数あります。</translation>
    </message>
    <message>
        <source>There is no input called &apos;{wanted}&apos;.</source>
        <translation>「{wanted}」という入力はありません。</translation>
    </message>
    <message>
        <source>Computer sound</source>
        <translation>コンピューターの音声</translation>
    </message>
    <message>
        <source>Default input</source>
        <translation>既定の入力</translation>
    </message>
    <message>
        <source>Computer sound: {source}</source>
        <translation>コンピューターの音声：{source}</translation>
    </message>
    <message>
        <source>{name} ({number})</source>
        <translation>{name}（{number}）</translation>
    </message>
    <message>
        <source>{name} is missing</source>
        <translation>{name}がありません</translation>
    </message>
    <message>
        <source>Unpacked, the part {name}</source>
        <translation>展開後の内部ファイル{name}</translation>
    </message>
    <message numerus="yes">
        <source>The file has {count} parts, over the limit of {max_archive_members}.</source>
        <translation>
            <numerusform>このファイルには内部ファイルが{count}個あり、上限の{max_archive_members}個を超えています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Unpacked, the file</source>
        <translation>展開後のファイル</translation>
    </message>
    <message>
        <source>it uses a compression that the format does not allow</source>
        <translation>この形式では認められていない圧縮方式が使われています</translation>
    </message>
    <message>
        <source>{name} is damaged</source>
        <translation>{name}が破損しています</translation>
    </message>
    <message>
        <source>it holds a document of another type</source>
        <translation>別の種類の文書が入っています</translation>
    </message>
    <message>
        <source>The PDF has more than the limit of {max_pdf_pages} pages.</source>
        <translation>PDFのページ数が上限の{max_pdf_pages}ページを超えています。</translation>
    </message>
    <message>
        <source>Save the document again from the program that made it.</source>
        <translation>作成元のプログラムで文書を保存し直してください。</translation>
    </message>
    <message>
        <source>The part {name} is damaged at line {lineno}.</source>
        <translation>内部ファイル{name}の{lineno}行目が破損しています。</translation>
    </message>
    <message>
        <source>The part {name} declares XML entities, which are not loaded.</source>
        <translation>内部ファイル{name}でXMLエンティティが宣言されていますが、これは読み込まれません。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not a known text encoding.</source>
        <translation>「{name}」は不明な文字コードです。</translation>
    </message>
    <message>
        <source>Give --encoding a name such as utf-8, cp1252, cp1251 or shift_jis.</source>
        <translation>--encodingには、utf-8、cp1252、cp1251、shift_jisなどの名前を指定してください。</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>The file is not valid {encoding} text.</source>
        <translation>このファイルは有効な{encoding}のテキストではありません。</translation>
    </message>
    <message>
        <source>The file does not hold text in any encoding that could be recognised.</source>
        <translation>このファイルには、認識できる文字コードのテキストがありません。</translation>
    </message>
    <message>
        <source>This is the lock file of a document that is open in an office program.</source>
        <translation>これは、オフィスソフトで開いている文書のロックファイルです。</translation>
    </message>
    <message>
        <source>Choose the document itself.</source>
        <translation>文書そのものを選択してください。</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>ファイルを読み取れません：{reason}。</translation>
    </message>
    <message>
        <source>Check that it exists and that you may open it.</source>
        <translation>ファイルが存在し、開く権限があることを確認してください。</translation>
    </message>
    <message>
        <source>A {suffix} file is a playlist, and a recording must be one file.</source>
        <translation>{suffix}ファイルはプレイリストです。録音は1つのファイルである必要があります。</translation>
    </message>
    <message>
        <source>{suffix} is an old Office format, which Tolka does not read.</source>
        <translation>{suffix}はOfficeの古い形式のため、Tolkaでは読み取れません。</translation>
    </message>
    <message>
        <source>Open the file in your office program and save it as {newer}.</source>
        <translation>ファイルをオフィスソフトで開き、{newer}形式で保存してください。</translation>
    </message>
    <message>
        <source>Tolka does not read {suffix} files.</source>
        <translation>Tolkaでは{suffix}ファイルを読み取れません。</translation>
    </message>
    <message>
        <source>Tolka does not read files without an extension.</source>
        <translation>Tolkaでは拡張子のないファイルを読み取れません。</translation>
    </message>
    <message>
        <source>Save it in one of these formats: {formats}.</source>
        <translation>次のいずれかの形式で保存してください：{formats}。</translation>
    </message>
    <message>
        <source>Split it into smaller documents.</source>
        <translation>小さな文書に分割してください。</translation>
    </message>
    <message>
        <source>{subject} is {megabytes} MB, over the limit of {limit} MB.</source>
        <translation>{subject}は{megabytes} MBあり、上限の{limit} MBを超えています。</translation>
    </message>
    <message>
        <source>The document&apos;s markup is nested more than {limit} levels deep.</source>
        <translation>文書のマークアップの入れ子が{limit}階層を超えています。</translation>
    </message>
    <message>
        <source>Save it again from the program that made it, or simplify it.</source>
        <translation>作成元のプログラムで保存し直すか、構造を簡単にしてください。</translation>
    </message>
    <message>
        <source>it names no book</source>
        <translation>書籍の本体が指定されていません</translation>
    </message>
    <message>
        <source>The book is protected by DRM, so its text cannot be read.</source>
        <translation>この書籍はDRMで保護されているため、テキストを読み取れません。</translation>
    </message>
    <message>
        <source>Use a copy that was published without DRM.</source>
        <translation>DRMなしで発行されたものを使用してください。</translation>
    </message>
    <message>
        <source>A drop cap that is a picture becomes a letter where the translation begins with another.</source>
        <translation>画像のドロップキャップは、訳文が別の文字で始まる場合、通常の文字に置き換わります。</translation>
    </message>
    <message>
        <source>Part of the document is an imported file that stays untranslated until Word saves it.</source>
        <translation>文書の一部は取り込まれたファイルのため、Wordで保存し直すまで翻訳されません。</translation>
    </message>
    <message>
        <source>table of contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>page references</source>
        <translation>ページ参照</translation>
    </message>
    <message>
        <source>These fields may need updating in Word (right-click, Update Field): {fields}.</source>
        <translation>次のフィールドは、Wordでの更新（右クリックして「フィールド更新」）が必要な場合があります：{fields}。</translation>
    </message>
    <message>
        <source>Text that formulas, lists or filters depend on was left as it is: {places}.</source>
        <translation>数式、リスト、フィルターが参照しているテキストはそのままにしました：{places}。</translation>
    </message>
    <message>
        <source>{named} and more</source>
        <translation>{named}など</translation>
    </message>
    <message>
        <source>The PDF has no text layer: it is probably a scan.</source>
        <translation>このPDFにはテキスト情報がありません。スキャン文書のようです。</translation>
    </message>
    <message>
        <source>Give it to Tolka as a file, which recognises its text.</source>
        <translation>ファイルとしてTolkaに追加すると、文字が認識されます。</translation>
    </message>
    <message>
        <source>These pages have no text layer, perhaps being scans, and were left out: {listed}.</source>
        <translation>次のページは、スキャンなどでテキスト情報がないため、除外しました：{listed}。</translation>
    </message>
    <message>
        <source>Text that is blacked out, invisible or off the page is not translated. It is on these pages: {listed}. A translated PDF still holds it, as the original does.</source>
        <translation>黒塗りのテキスト、見えないテキスト、ページ外のテキストは翻訳されません。該当ページ：{listed}。翻訳後のPDFにも、元のPDFと同様にこれらのテキストが残ります。</translation>
    </message>
    <message>
        <source>A watermark is not translated, and a Word file leaves it out. It is on these pages: {listed}.</source>
        <translation>透かしは翻訳されず、Wordファイルでは省かれます。該当ページ：{listed}。</translation>
    </message>
    <message>
        <source>The PDF&apos;s page numbers are left out, as the Word file has pages of its own.</source>
        <translation>Wordファイルではページの区切りが変わるため、PDFのページ番号は省かれます。</translation>
    </message>
    <message>
        <source>The PDF&apos;s line numbers are left out, as the Word file has lines of its own.</source>
        <translation>Wordファイルでは行の区切りが変わるため、PDFの行番号は省かれます。</translation>
    </message>
    <message>
        <source>Of the PDF&apos;s changing headers and footers, the most frequent were kept.</source>
        <translation>PDFのヘッダーとフッターはページによって異なるため、最も多いものを残しました。</translation>
    </message>
    <message>
        <source>This is not a valid gettext catalogue at line {number}.</source>
        <translation>gettextカタログとして正しくありません（{number}行目）。</translation>
    </message>
    <message>
        <source>This is not a valid gettext catalogue.</source>
        <translation>gettextカタログとして正しくありません。</translation>
    </message>
    <message>
        <source>Correct it; `msgfmt --check` lists its faults.</source>
        <translation>修正してください。`msgfmt --check`で問題点を一覧できます。</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>途中で切れています</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>破損しています</translation>
    </message>
    <message>
        <source>The picture has {columns} × {rows} pixels, over the limit of {limit} million.</source>
        <translation>画像は{columns} × {rows}ピクセルあり、上限の{limit}メガピクセルを超えています。</translation>
    </message>
    <message>
        <source>Save a smaller copy: 300 dpi is enough for reading.</source>
        <translation>縮小したコピーを保存してください。読み取りには300 dpiで十分です。</translation>
    </message>
    <message>
        <source>it uses a rare kind of JPEG compression</source>
        <translation>特殊なJPEG圧縮方式が使われています</translation>
    </message>
    <message>
        <source>it is a BigTIFF</source>
        <translation>BigTIFF形式です</translation>
    </message>
    <message>
        <source>The file has more than the limit of {most} pages.</source>
        <translation>ファイルのページ数が上限の{most}ページを超えています。</translation>
    </message>
    <message>
        <source>it uses a rare kind of compression</source>
        <translation>特殊な圧縮方式が使われています</translation>
    </message>
    <message>
        <source>it is stored in tiles</source>
        <translation>タイル形式で保存されています</translation>
    </message>
    <message>
        <source>it is an animation</source>
        <translation>アニメーションです</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>Copy or download it again.</source>
        <translation>もう一度コピーするか、ダウンロードし直してください。</translation>
    </message>
    <message>
        <source>This is a HEIC or AVIF picture.</source>
        <translation>これはHEICまたはAVIFの画像です。</translation>
    </message>
    <message>
        <source>Export it as JPEG or PNG.</source>
        <translation>JPEGまたはPNGでエクスポートしてください。</translation>
    </message>
    <message>
        <source>This is not a JPEG, PNG, WebP or TIFF picture.</source>
        <translation>これはJPEG、PNG、WebP、TIFFのいずれの画像でもありません。</translation>
    </message>
    <message>
        <source>Check that its extension is right, or save it in one of these formats.</source>
        <translation>拡張子が正しいか確認するか、これらのいずれかの形式で保存してください。</translation>
    </message>
    <message numerus="yes">
        <source>{count} dialogue line(s) lack fields, first line {number}. They were copied untranslated.</source>
        <translation>
            <numerusform>{count}行のせりふでフィールドが不足しています（最初は{number}行目）。これらは翻訳せずにコピーしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file has no {format_name} cues.</source>
        <translation>このファイルには{format_name}の字幕がありません。</translation>
    </message>
    <message>
        <source>Check that its extension is right. If it is plain text, rename it to .txt.</source>
        <translation>拡張子が正しいか確認してください。プレーンテキストの場合は、拡張子を.txtに変更してください。</translation>
    </message>
    <message>
        <source>The text of {place} has more than {max_cue_characters} characters.</source>
        <translation>{place}のテキストが{max_cue_characters}文字を超えています。</translation>
    </message>
    <message>
        <source>Check the times of the cues after it, or translate the file as .txt.</source>
        <translation>それ以降の字幕の時刻を確認するか、.txtファイルとして翻訳してください。</translation>
    </message>
    <message numerus="yes">
        <source>The times of {count} cue(s) cannot be read, first in line {number}. They were copied as they are.</source>
        <translation>
            <numerusform>{count}件の字幕の時刻を読み取れません（最初は{number}行目）。これらはそのままコピーしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for another process that is working on it.</source>
        <translation>これを処理している別のプロセスを待っています。</translation>
    </message>
    <message>
        <source>The model {name} is not installed.</source>
        <translation>モデル{name}はインストールされていません。</translation>
    </message>
    <message>
        <source>Install it first.</source>
        <translation>先にインストールしてください。</translation>
    </message>
    <message>
        <source>A model that this needs has not been downloaded.</source>
        <translation>必要なモデルがダウンロードされていません。</translation>
    </message>
    <message>
        <source>Try again, and agree to the download.</source>
        <translation>もう一度実行し、ダウンロードに同意してください。</translation>
    </message>
    <message>
        <source>Not downloaded: {names}.</source>
        <translation>未ダウンロード：{names}。</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs, or choose a smaller model.</source>
        <translation>メモリが不足しています。他のプログラムを閉じるか、より小さいモデルを選択してください。</translation>
    </message>
    <message>
        <source>{file} cannot be used: {reason}. Check that the disk has room and that you may write there, then try again.</source>
        <translation>{file}を使用できません：{reason}。ディスクの空き容量と書き込み権限を確認してから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Tolka ran into a fault of its own ({fault}). Please report it, with the log file {log}.</source>
        <translation>Tolkaの内部で不具合が発生しました（{fault}）。ログファイル{log}を添えて報告してください。</translation>
    </message>
    <message>
        <source>“{text}” stands in a row that has no term.</source>
        <translation>「{text}」の行に用語がありません。</translation>
    </message>
    <message>
        <source>Type the term, or remove the row.</source>
        <translation>用語を入力するか、行を削除してください。</translation>
    </message>
    <message>
        <source>“{term}” has two translations.</source>
        <translation>「{term}」に訳語が2つあります。</translation>
    </message>
    <message>
        <source>Remove one, or give each its language.</source>
        <translation>一方を削除するか、それぞれに言語を指定してください。</translation>
    </message>
    <message>
        <source>The catalogue has no model called “{name}”.</source>
        <translation>カタログに「{name}」というモデルはありません。</translation>
    </message>
    <message>
        <source>The model {name} is not installed, and Tolka was told to stay offline.</source>
        <translation>モデル{name}はインストールされておらず、Tolkaはオフラインで動作するよう設定されています。</translation>
    </message>
    <message>
        <source>The model {name} is in use.</source>
        <translation>モデル{name}は使用中です。</translation>
    </message>
    <message>
        <source>Try again when its job has ended.</source>
        <translation>処理が終わってから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>Continuing the recognition from where it stopped.</source>
        <translation>中断した位置から文字認識を再開します。</translation>
    </message>
    <message>
        <source>The {language} text was read with the data for {other}, so letters that only {language} has may be wrong.</source>
        <translation>{language}のテキストを{other}用のデータで読み取ったため、{language}特有の文字は誤っている可能性があります。</translation>
    </message>
    <message>
        <source>Text is hard to recognise on these pages: {pages}.</source>
        <translation>次のページは文字の認識が困難です：{pages}。</translation>
    </message>
    <message>
        <source>Check its language, or use a sharper picture. Handwriting cannot be read.</source>
        <translation>言語を確認するか、より鮮明な画像を使用してください。手書き文字は読み取れません。</translation>
    </message>
    <message>
        <source>If it is sharp and printed, name its language instead of having it detected.</source>
        <translation>鮮明な活字の場合は、自動検出を使わずに言語を指定してください。</translation>
    </message>
    <message>
        <source>Continuing the transcription from where it stopped.</source>
        <translation>中断した位置から文字起こしを再開します。</translation>
    </message>
    <message numerus="yes">
        <source>There is too little speech to tell {count} speakers apart. Found: {found}.</source>
        <translation>
            <numerusform>発話が少なすぎるため、{count}人の話者を識別できません。識別できたのは{found}人です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Continuing the translation from where it stopped.</source>
        <translation>中断した位置から翻訳を再開します。</translation>
    </message>
    <message>
        <source>Name it with --to.</source>
        <translation>--toで指定してください。</translation>
    </message>
    <message>
        <source>“{speakers}” is no number of speakers.</source>
        <translation>「{speakers}」は話者の人数として正しくありません。</translation>
    </message>
    <message>
        <source>Give auto, or a number from 1 to {most}.</source>
        <translation>auto、または1～{most}の数を指定してください。</translation>
    </message>
    <message>
        <source>The format rttm says who spoke when.</source>
        <translation>rttmは、誰がいつ話したかを記録する形式です。</translation>
    </message>
    <message>
        <source>The format rttm holds no text to translate.</source>
        <translation>rttm形式には、翻訳するテキストが含まれません。</translation>
    </message>
    <message>
        <source>No speech was found.</source>
        <translation>発話が見つかりませんでした。</translation>
    </message>
    <message>
        <source>The recording is in {language}. {cause}</source>
        <translation>この録音は{language}です。{cause}</translation>
    </message>
    <message>
        <source>A document needs a language to be translated into.</source>
        <translation>文書には翻訳先の言語の指定が必要です。</translation>
    </message>
    <message>
        <source>No text to translate was found.</source>
        <translation>翻訳するテキストが見つかりませんでした。</translation>
    </message>
    <message>
        <source>This format cannot be bilingual, so it holds the translation alone.</source>
        <translation>この形式は対訳にできないため、訳文のみが含まれます。</translation>
    </message>
    <message>
        <source>The document is now divided otherwise than when it was translated. Corrections stay with their sentences, and new text is flagged.</source>
        <translation>文書の区切り方が翻訳時から変わっています。修正内容はそれぞれの文に引き継がれ、新しいテキストには印が付きます。</translation>
    </message>
    <message>
        <source>{name} has changed since it was translated.</source>
        <translation>{name}は翻訳後に変更されています。</translation>
    </message>
    <message>
        <source>Translate it again, replacing the earlier translation.</source>
        <translation>もう一度翻訳して、以前の翻訳を置き換えてください。</translation>
    </message>
    <message>
        <source>That version is no longer stored.</source>
        <translation>そのバージョンはもう保存されていません。</translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation>別のものを選択してください。</translation>
    </message>
    <message>
        <source>{name} is not the file that this text was made from.</source>
        <translation>{name}は、このテキストの元になったファイルではありません。</translation>
    </message>
    <message>
        <source>Choose the same file, unchanged, under whatever name it has now.</source>
        <translation>内容が変更されていない同じファイルを選択してください。名前は変わっていてもかまいません。</translation>
    </message>
    <message>
        <source>This work is no longer stored.</source>
        <translation>この作業はもう保存されていません。</translation>
    </message>
    <message>
        <source>Add its file to do it again.</source>
        <translation>やり直すには、そのファイルを追加してください。</translation>
    </message>
    <message>
        <source>This is not an ordinary file.</source>
        <translation>これは通常のファイルではありません。</translation>
    </message>
    <message>
        <source>Save it as a file first.</source>
        <translation>先にファイルとして保存してください。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>そのファイルまたはフォルダーは存在しません。</translation>
    </message>
    <message>
        <source>Check its name.</source>
        <translation>名前を確認してください。</translation>
    </message>
    <message>
        <source>It cannot be read: {reason}.</source>
        <translation>読み取れません：{reason}。</translation>
    </message>
    <message>
        <source>Check that you may open it.</source>
        <translation>開く権限があることを確認してください。</translation>
    </message>
    <message>
        <source>Keeping a PDF&apos;s layout needs a typesetter.</source>
        <translation>PDFのレイアウトを保つには組版機能が必要です。</translation>
    </message>
    <message>
        <source>Give the Engine one, or write a Word file.</source>
        <translation>Engineに組版機能を指定するか、Wordファイルに書き出してください。</translation>
    </message>
    <message>
        <source>No font on this computer can show {language}.</source>
        <translation>このコンピューターには、{language}を表示できるフォントがありません。</translation>
    </message>
    <message>
        <source>No font on this computer has some of the letters ({codes}).</source>
        <translation>このコンピューターのどのフォントにもない文字があります（{codes}）。</translation>
    </message>
    <message>
        <source>Some original text could only be painted over, and can still be copied. It is on these pages: {listed}.</source>
        <translation>原文の一部は上から塗りつぶすことしかできなかったため、コピーできる状態で残っています。該当ページ：{listed}。</translation>
    </message>
    <message>
        <source>The PDF&apos;s digital signature does not hold for its translation.</source>
        <translation>PDFの電子署名は、翻訳後のファイルでは無効です。</translation>
    </message>
    <message>
        <source>Install {font} from https://notofonts.github.io (on Debian and Ubuntu, the package {package}), and start Tolka again.</source>
        <translation>https://notofonts.github.io から{font}（DebianとUbuntuではパッケージ{package}）をインストールし、Tolkaを起動し直してください。</translation>
    </message>
    <message>
        <source>{path} already exists and Tolka has no record of writing it.</source>
        <translation>{path}はすでに存在しますが、Tolkaが書き出した記録はありません。</translation>
    </message>
    <message>
        <source>{path} already exists and has been changed since Tolka wrote it.</source>
        <translation>{path}はすでに存在し、Tolkaが書き出した後に変更されています。</translation>
    </message>
    <message>
        <source>{path} already exists and was made from another input, or from an earlier state of this one.</source>
        <translation>{path}はすでに存在し、別の入力ファイル、またはこの入力ファイルの以前の状態から作成されています。</translation>
    </message>
    <message>
        <source>{path} already exists and was made with other options.</source>
        <translation>{path}はすでに存在し、別のオプションで作成されています。</translation>
    </message>
    <message>
        <source>{path} already exists and was made with other options: the model was {model}.</source>
        <translation>{path}はすでに存在し、別のオプションで作成されています（モデルは{model}）。</translation>
    </message>
    <message>
        <source>{path} is the input itself.</source>
        <translation>{path}は入力ファイルそのものです。</translation>
    </message>
    <message>
        <source>Choose another output folder.</source>
        <translation>別の保存先フォルダーを選択してください。</translation>
    </message>
    <message>
        <source>language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>quality</source>
        <translation>品質</translation>
    </message>
    <message>
        <source>glossary</source>
        <translation>用語集</translation>
    </message>
    <message>
        <source>translation memory</source>
        <translation>翻訳メモリ</translation>
    </message>
    <message>
        <source>words to expect</source>
        <translation>予想される語句</translation>
    </message>
    <message>
        <source>speakers</source>
        <translation>話者</translation>
    </message>
    <message>
        <source>speech model</source>
        <translation>音声モデル</translation>
    </message>
    <message>
        <source>translation model</source>
        <translation>翻訳モデル</translation>
    </message>
    <message>
        <source>how speech is worked out</source>
        <translation>音声の認識方法</translation>
    </message>
    <message>
        <source>text encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>audio track</source>
        <translation>音声トラック</translation>
    </message>
    <message>
        <source>those of an earlier version of Tolka</source>
        <translation>以前のバージョンのTolkaのオプション</translation>
    </message>
    <message>
        <source>The translation is missing.</source>
        <translation>翻訳がありません。</translation>
    </message>
    <message>
        <source>The summary is missing.</source>
        <translation>要約がありません。</translation>
    </message>
    <message>
        <source>The speakers are not told apart.</source>
        <translation>話者は識別されていません。</translation>
    </message>
    <message>
        <source>A stored record cannot be read. It is kept as {path}.</source>
        <translation>保存された記録を読み取れません。記録は{path}として残してあります。</translation>
    </message>
    <message>
        <source>This is no video, so there is no subtitled copy of it.</source>
        <translation>動画ではないため、字幕付きコピーは作成されません。</translation>
    </message>
    <message>
        <source>With no language to translate into, the text is written as a Word file.</source>
        <translation>翻訳先の言語がないため、テキストはWordファイルに書き出されます。</translation>
    </message>
    <message>
        <source>The earlier text has corrections. They are kept as an earlier version, which the Library in Tolka&apos;s window restores.</source>
        <translation>以前のテキストには修正があります。修正内容は以前のバージョンとして保存され、Tolkaのウィンドウの「ライブラリ」で復元できます。</translation>
    </message>
    <message>
        <source>The files that this replaces were made from other text, which has corrections. That text stays in the Library in Tolka&apos;s window.</source>
        <translation>上書きされるファイルは、修正を含む別のテキストから作成されたものです。そのテキストは、Tolkaのウィンドウの「ライブラリ」に残ります。</translation>
    </message>
    <message>
        <source>The text behind {name} is no longer stored, so the recording is transcribed again. The new files will lack any corrections that {name} has.</source>
        <translation>{name}の元のテキストはもう保存されていないため、録音を文字起こしし直します。{name}にある修正内容は、新しいファイルには反映されません。</translation>
    </message>
    <message>
        <source>The transcript is ready.</source>
        <translation>文字起こしができました。</translation>
    </message>
    <message>
        <source>This is partly done.</source>
        <translation>一部のみ完了しています。</translation>
    </message>
    <message>
        <source>Tolka has stopped unexpectedly twice while working on this file, so it was not started again.</source>
        <translation>このファイルの処理中にTolkaが2回異常終了したため、処理を再開しませんでした。</translation>
    </message>
    <message>
        <source>Close other programs or choose a smaller model, then start it yourself: it continues where it stopped.</source>
        <translation>他のプログラムを閉じるか、より小さいモデルを選択してから、手動で開始してください。中断した位置から再開します。</translation>
    </message>
    <message>
        <source>{path} is the original itself.</source>
        <translation>{path}は元のファイルそのものです。</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>別の名前を指定してください。</translation>
    </message>
    <message>
        <source>The name {name} is too long: a disk allows {limit} bytes at most.</source>
        <translation>{name}という名前は長すぎます。ディスクで使える名前は最大{limit}バイトです。</translation>
    </message>
    <message>
        <source>Give the input a shorter name.</source>
        <translation>入力ファイルの名前を短くしてください。</translation>
    </message>
    <message>
        <source>The PDF has no text, and no scanned page.</source>
        <translation>このPDFには、テキストもスキャンされたページもありません。</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>正しいファイルかどうか確認してください。</translation>
    </message>
    <message>
        <source>No text was found in the picture. Handwriting and blurred print cannot be read.</source>
        <translation>画像に文字が見つかりませんでした。手書き文字や不鮮明な活字は読み取れません。</translation>
    </message>
    <message>
        <source>No text was found in the pictures of these pages: {listed}.</source>
        <translation>次のページの画像には文字が見つかりませんでした：{listed}。</translation>
    </message>
    <message>
        <source>{report} is a folder, an input or an output.</source>
        <translation>{report}はフォルダー、入力ファイル、出力ファイルのいずれかです。</translation>
    </message>
    <message>
        <source>Give --report another name.</source>
        <translation>--reportに別の名前を指定してください。</translation>
    </message>
    <message>
        <source>Only a transcript can be exported.</source>
        <translation>エクスポートできるのは文字起こしのみです。</translation>
    </message>
    <message>
        <source>Copy the translated file.</source>
        <translation>翻訳済みのファイルをコピーしてください。</translation>
    </message>
    <message>
        <source>No speech was made out, so the text stays as it is.</source>
        <translation>発話を聞き取れなかったため、テキストはそのままにします。</translation>
    </message>
    <message>
        <source>Try another model.</source>
        <translation>別のモデルをお試しください。</translation>
    </message>
    <message>
        <source>This session has been deleted.</source>
        <translation>このセッションは削除されています。</translation>
    </message>
    <message>
        <source>The new text was not translated. {error}</source>
        <translation>新しいテキストは翻訳されませんでした。{error}</translation>
    </message>
    <message>
        <source>The subtitles fit the speech in {name} nowhere clearly.</source>
        <translation>字幕が{name}の発話とはっきり一致する位置が見つかりません。</translation>
    </message>
    <message>
        <source>Check that they are for this cut of the film, or stretch them between two points.</source>
        <translation>この編集版の映像用の字幕かどうか確認するか、2点間で伸縮してください。</translation>
    </message>
    <message>
        <source>The copy of {name} is a {suffix} file.</source>
        <translation>{name}のコピーは{suffix}ファイルになります。</translation>
    </message>
    <message>
        <source>Give it a name with that ending.</source>
        <translation>その拡張子の名前を付けてください。</translation>
    </message>
    <message>
        <source>{name} has neither picture nor sound.</source>
        <translation>{name}には映像も音声もありません。</translation>
    </message>
    <message>
        <source>Choose a video.</source>
        <translation>動画を選択してください。</translation>
    </message>
    <message>
        <source>There is no text to summarise.</source>
        <translation>要約するテキストがありません。</translation>
    </message>
    <message>
        <source>A summary of {source} text goes through English. {cause}</source>
        <translation>{source}のテキストは、英語を経由して要約されます。{cause}</translation>
    </message>
    <message>
        <source>Give a code or a name, such as de or German.</source>
        <translation>deやGermanのように、コードか名前を指定してください。</translation>
    </message>
    <message>
        <source>Did you mean {name} ({meant})?</source>
        <translation>{name}（{meant}）のことですか？</translation>
    </message>
    <message>
        <source>The language “{name}” is not known.</source>
        <translation>「{name}」は不明な言語です。</translation>
    </message>
    <message>
        <source>A subtitle must end after it starts.</source>
        <translation>字幕の終了は開始より後にする必要があります。</translation>
    </message>
    <message>
        <source>Move its other end first.</source>
        <translation>先にもう一方の端を動かしてください。</translation>
    </message>
    <message>
        <source>A subtitle would be over before the video begins.</source>
        <translation>動画が始まる前に終わる字幕ができてしまいます。</translation>
    </message>
    <message>
        <source>Delete it first, or move by less.</source>
        <translation>先にその字幕を削除するか、移動量を小さくしてください。</translation>
    </message>
    <message>
        <source>The subtitle would pass one that comes before or after it.</source>
        <translation>この字幕が前後の字幕を追い越してしまいます。</translation>
    </message>
    <message>
        <source>Move that one too.</source>
        <translation>その字幕も一緒に動かしてください。</translation>
    </message>
    <message>
        <source>A subtitle is split between its words.</source>
        <translation>字幕は語と語の間で分割します。</translation>
    </message>
    <message>
        <source>Put the cursor where the next should begin.</source>
        <translation>次の字幕を始める位置にカーソルを置いてください。</translation>
    </message>
    <message>
        <source>Only subtitles that follow each other can be merged.</source>
        <translation>結合できるのは連続する字幕のみです。</translation>
    </message>
    <message>
        <source>Select two or more in a row.</source>
        <translation>連続するものを2つ以上選択してください。</translation>
    </message>
    <message>
        <source>A cue without words in this language lies between these.</source>
        <translation>間に、この言語のテキストがない字幕があります。</translation>
    </message>
    <message>
        <source>Merge them without it.</source>
        <translation>その字幕をまたがないように結合してください。</translation>
    </message>
    <message>
        <source>A line must end after it starts, and stay clear of its neighbours.</source>
        <translation>行の終了は開始より後にし、前後の行と重ならないようにする必要があります。</translation>
    </message>
    <message>
        <source>It can lie between {earliest} and {latest}.</source>
        <translation>指定できる範囲は{earliest}～{latest}です。</translation>
    </message>
    <message>
        <source>A line is split between its words.</source>
        <translation>行は語と語の間で分割します。</translation>
    </message>
    <message>
        <source>Put the cursor where the new line should begin.</source>
        <translation>新しい行を始める位置にカーソルを置いてください。</translation>
    </message>
    <message>
        <source>Only lines that follow each other can be merged.</source>
        <translation>結合できるのは連続する行のみです。</translation>
    </message>
    <message>
        <source>A speaker needs a name.</source>
        <translation>話者には名前が必要です。</translation>
    </message>
    <message>
        <source>Type one, or keep the old one.</source>
        <translation>名前を入力するか、元の名前のままにしてください。</translation>
    </message>
    <message>
        <source>A speaker&apos;s name can have {longest} letters at most.</source>
        <translation>話者の名前は{longest}文字までです。</translation>
    </message>
    <message>
        <source>Choose a shorter one.</source>
        <translation>もっと短い名前にしてください。</translation>
    </message>
    <message>
        <source>The two points must be different, and keep their order.</source>
        <translation>2つの点は異なる位置にし、前後の順序を保つ必要があります。</translation>
    </message>
    <message>
        <source>Choose one near the beginning and one near the end.</source>
        <translation>冒頭付近と末尾付近から1点ずつ選択してください。</translation>
    </message>
    <message>
        <source>The subtitles at {first} and {second} would change places.</source>
        <translation>{first}と{second}の字幕の順序が入れ替わってしまいます。</translation>
    </message>
    <message>
        <source>Move them together, or by less.</source>
        <translation>一緒に動かすか、移動量を小さくしてください。</translation>
    </message>
    <message>
        <source>“{text}” is not a time.</source>
        <translation>「{text}」は時刻として正しくありません。</translation>
    </message>
    <message>
        <source>Write it like 0:01:05.25, or in seconds.</source>
        <translation>0:01:05.25のような形式か、秒数で入力してください。</translation>
    </message>
    <message>
        <source>Its text is missing.</source>
        <translation>この項目のテキストが見つかりません。</translation>
    </message>
    <message>
        <source>Delete it, and do the work again.</source>
        <translation>削除して、処理をやり直してください。</translation>
    </message>
    <message>
        <source>The library&apos;s index cannot be written: {reason}.</source>
        <translation>ライブラリの索引を書き込めません：{reason}。</translation>
    </message>
    <message>
        <source>Check that the disk has room and that you may write there, then try again.</source>
        <translation>ディスクの空き容量と書き込み権限を確認してから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>The stored text {path} is missing.</source>
        <translation>保存されたテキスト{path}がありません。</translation>
    </message>
    <message>
        <source>Restore another version in the Library, or do the work again.</source>
        <translation>「ライブラリ」で別のバージョンを復元するか、処理をやり直してください。</translation>
    </message>
    <message>
        <source>{name} is a software adapter</source>
        <translation>{name}はソフトウェアアダプターです</translation>
    </message>
    <message>
        <source>its results differ from the CPU&apos;s</source>
        <translation>計算結果がCPUと異なります</translation>
    </message>
    <message>
        <source>its results are not valid numbers</source>
        <translation>計算結果が有効な数値ではありません</translation>
    </message>
    <message>
        <source>its driver does not answer</source>
        <translation>ドライバーが応答しません</translation>
    </message>
    <message>
        <source>no graphics driver offers one</source>
        <translation>GPUを提供するグラフィックスドライバーがありません</translation>
    </message>
    <message>
        <source>its driver failed, as the log describes</source>
        <translation>ドライバーでエラーが発生しました。詳細はログにあります</translation>
    </message>
    <message>
        <source>{path} names no transcript format.</source>
        <translation>{path}からは文字起こしの形式がわかりません。</translation>
    </message>
    <message>
        <source>End its name in {endings}.</source>
        <translation>名前の末尾を{endings}のいずれかにしてください。</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; gives no signal at all. Check that it is not muted, and that Tolka has permission to use it. {permission_remedy}</source>
        <translation>入力「{name}」から信号がまったく届いていません。ミュートになっていないこと、Tolkaに使用が許可されていることを確認してください。{permission_remedy}</translation>
    </message>
    <message>
        <source>{path} is not a file of models, or is damaged or cut short.</source>
        <translation>{path}はモデルのファイルではないか、破損しているか、途中で切れています。</translation>
    </message>
    <message>
        <source>{copy_again} To import any other model, give its folder.</source>
        <translation>{copy_again}それ以外のモデルをインポートするには、そのフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>This file of models was made by a newer version of Tolka.</source>
        <translation>このモデルのファイルは、より新しいバージョンのTolkaで作成されています。</translation>
    </message>
    <message>
        <source>{file} is not the language data that Tolka expects, or is damaged.</source>
        <translation>{file}はTolkaが想定している言語データではないか、破損しています。</translation>
    </message>
    <message>
        <source>Download it again, and import that.</source>
        <translation>ダウンロードし直して、それをインポートしてください。</translation>
    </message>
    <message>
        <source>Its address is {address}. Other data is used from the folder that TESSDATA_PREFIX names.</source>
        <translation>アドレスは {address} です。それ以外のデータは、TESSDATA_PREFIXで指定したフォルダーから使用されます。</translation>
    </message>
    <message>
        <source>{file} is not the file of {name}, or is damaged or cut short.</source>
        <translation>{file}は{name}のファイルではないか、破損しているか、途中で切れています。</translation>
    </message>
    <message>
        <source>Download it again, and import that. Any other model must be a folder with config.json and model.safetensors.</source>
        <translation>ダウンロードし直して、それをインポートしてください。それ以外のモデルは、config.jsonとmodel.safetensorsを含むフォルダーである必要があります。</translation>
    </message>
    <message>
        <source>Tolka opens a torch file only if it knows its hash, and {detail}. Its address is {address}.</source>
        <translation>Tolkaはハッシュ値がわかっているtorchファイルのみを開きますが、このファイルは{detail}。アドレスは {address} です。</translation>
    </message>
    <message>
        <source>it cannot convert a model whose encoder and decoder differ in depth</source>
        <translation>エンコーダーとデコーダーの層数が異なるモデルを変換できません</translation>
    </message>
    <message>
        <source>it shifts M2M-100&apos;s vocabulary by one, which gives gibberish</source>
        <translation>M2M-100の語彙が1つずれるため、意味不明な出力になります</translation>
    </message>
    <message>
        <source>it fails to convert M2M-100</source>
        <translation>M2M-100の変換に失敗します</translation>
    </message>
    <message>
        <source>it is not supported</source>
        <translation>サポートされていません</translation>
    </message>
    <message>
        <source>Tolka cannot work with {library} {version}.</source>
        <translation>Tolkaは{library} {version}では動作しません。</translation>
    </message>
    <message>
        <source>Free some space, or close what is using it. What was downloaded is kept.</source>
        <translation>空き容量を増やすか、使用中のプログラムを閉じてください。ダウンロード済みのデータは残ります。</translation>
    </message>
    <message>
        <source>Tolka&apos;s folder {path} cannot be made: {reason}.</source>
        <translation>Tolkaのフォルダー{path}を作成できません：{reason}。</translation>
    </message>
    <message>
        <source>Set TOLKA_HOME to a folder that you may write to.</source>
        <translation>TOLKA_HOMEに、書き込みできるフォルダーを設定してください。</translation>
    </message>
    <message>
        <source>{path} cannot be read as a saved live session.</source>
        <translation>{path}は、保存されたライブセッションとして読み取れません。</translation>
    </message>
    <message>
        <source>There is no speech model called “{name}”.</source>
        <translation>「{name}」という音声モデルはありません。</translation>
    </message>
    <message>
        <source>There is no translation model called “{name}”.</source>
        <translation>「{name}」という翻訳モデルはありません。</translation>
    </message>
    <message>
        <source>There is no model called “{name}”.</source>
        <translation>「{name}」というモデルはありません。</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Tolka has no data for reading that language.</source>
        <translation>Tolkaには、その言語を読み取るためのデータがありません。</translation>
    </message>
    <message>
        <source>Choose another session.</source>
        <translation>別のセッションを選択してください。</translation>
    </message>
    <message>
        <source>{path} has the newer format version {version}.</source>
        <translation>{path}は、より新しい形式（バージョン{version}）です。</translation>
    </message>
    <message>
        <source>Update Tolka.</source>
        <translation>Tolkaを更新してください。</translation>
    </message>
    <message>
        <source>{path} is as long as WAV allows.</source>
        <translation>{path}がWAVの長さの上限に達しました。</translation>
    </message>
    <message>
        <source>Start a new session.</source>
        <translation>新しいセッションを開始してください。</translation>
    </message>
    <message>
        <source>The sound of this session was not kept.</source>
        <translation>このセッションの音声は保存されていません。</translation>
    </message>
    <message>
        <source>Next time, choose “Keep the sound” before you start.</source>
        <translation>次回は、開始前に「音声を保存」を選択してください。</translation>
    </message>
    <message>
        <source>No speech was heard, so no transcript was written.</source>
        <translation>発話が聞き取れなかったため、文字起こしは書き出されませんでした。</translation>
    </message>
    <message>
        <source>It will be tried again when the captions end.</source>
        <translation>ライブ字幕の終了時に再試行します。</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; no longer delivers sound.</source>
        <translation>入力「{name}」から音声が届かなくなりました。</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; has stopped delivering sound. Waiting for it.</source>
        <translation>入力「{name}」からの音声が途切れました。復帰を待っています。</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; is back. Anything said meanwhile is missing.</source>
        <translation>入力「{name}」が復帰しました。途切れていた間の発話は含まれません。</translation>
    </message>
    <message>
        <source>The input lost a moment of sound, because the computer was too busy.</source>
        <translation>コンピューターの負荷が高かったため、入力音声が一瞬途切れました。</translation>
    </message>
    <message>
        <source>A caption was not translated. {error}</source>
        <translation>翻訳されなかった字幕があります。{error}</translation>
    </message>
    <message>
        <source>The list of glossaries is damaged. Their terms are all here, but their names are lost: edit each one to name it again.</source>
        <translation>用語集の一覧が破損しています。用語はすべて残っていますが、用語集の名前が失われました。それぞれを編集して名前を付け直してください。</translation>
    </message>
    <message>
        <source>The glossary has no name.</source>
        <translation>用語集に名前がありません。</translation>
    </message>
    <message>
        <source>Type one, such as a client&apos;s name.</source>
        <translation>取引先名などの名前を入力してください。</translation>
    </message>
    <message>
        <source>There is a glossary named “{name}” already.</source>
        <translation>「{name}」という用語集はすでにあります。</translation>
    </message>
    <message>
        <source>Type another name.</source>
        <translation>別の名前を入力してください。</translation>
    </message>
    <message>
        <source>Tesseract cannot read {language} in scans or photos.</source>
        <translation>Tesseractは、スキャンや写真の{language}を読み取れません。</translation>
    </message>
    <message>
        <source>Have the language detected, which reads it as a language with the same letters.</source>
        <translation>言語を自動検出にすると、同じ文字を使う言語として読み取られます。</translation>
    </message>
    <message>
        <source>The PDF has no page {number}.</source>
        <translation>このPDFに{number}ページ目はありません。</translation>
    </message>
    <message>
        <source>Save it again from the program that made it.</source>
        <translation>作成元のプログラムで保存し直してください。</translation>
    </message>
    <message>
        <source>Reading scans and photos needs macOS 15, or else the Tesseract program.</source>
        <translation>スキャンや写真の読み取りには、macOS 15、またはTesseractプログラムが必要です。</translation>
    </message>
    <message>
        <source>Install it with Homebrew (brew install tesseract) or MacPorts, and try again.</source>
        <translation>Homebrew（brew install tesseract）またはMacPortsでインストールしてから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>Reading scans and photos needs the tesserocr library, which is not installed.</source>
        <translation>スキャンや写真の読み取りに必要なtesserocrライブラリがインストールされていません。</translation>
    </message>
    <message>
        <source>Install Tolka again, or install the Tesseract program.</source>
        <translation>Tolkaを再インストールするか、Tesseractプログラムをインストールしてください。</translation>
    </message>
    <message>
        <source>Tesseract failed with the data {names} in {folder}: {reason}.</source>
        <translation>{folder}にあるデータ{names}でTesseractの実行に失敗しました：{reason}。</translation>
    </message>
    <message>
        <source>If memory is short, free some. Otherwise install that language data again.</source>
        <translation>メモリが不足している場合は、空きを増やしてください。そうでない場合は、その言語データを再インストールしてください。</translation>
    </message>
    <message>
        <source>A cue cannot have {lines} line(s) of {columns} columns.</source>
        <translation>字幕を{columns}桁×{lines}行にすることはできません。</translation>
    </message>
    <message>
        <source>Allow {lines[0]} to {lines[1]} lines of {columns[0]} to {columns[1]} columns.</source>
        <translation>行数は{lines[0]}～{lines[1]}、桁数は{columns[0]}～{columns[1]}にしてください。</translation>
    </message>
    <message>
        <source>A cue cannot last from {min_seconds} to {max_seconds} seconds.</source>
        <translation>字幕の表示時間を{min_seconds}～{max_seconds}秒にすることはできません。</translation>
    </message>
    <message>
        <source>Give a longest time of {max_seconds[0]} to {max_seconds[1]} seconds, and a shortest time below it.</source>
        <translation>最長時間は{max_seconds[0]}～{max_seconds[1]}秒にし、最短時間はそれより短くしてください。</translation>
    </message>
    <message>
        <source>A cue cannot be read at {speed} characters a second.</source>
        <translation>字幕を読む速さを毎秒{speed}文字にすることはできません。</translation>
    </message>
    <message>
        <source>Give a speed of {range[0]} to {range[1]}.</source>
        <translation>速さは{range[0]}～{range[1]}にしてください。</translation>
    </message>
    <message>
        <source>The speaker model failed its self-test: it gave wrong values for a known sound.</source>
        <translation>話者モデルがセルフテストに失敗しました。既知の音声に対して誤った値を返しました。</translation>
    </message>
    <message>
        <source>Run `app doctor` to check the libraries, then install the model again.</source>
        <translation>`app doctor`を実行してライブラリを確認してから、モデルを再インストールしてください。</translation>
    </message>
    <message>
        <source>This speech model does not know the language &apos;{language}&apos;.</source>
        <translation>この音声モデルは言語「{language}」に対応していません。</translation>
    </message>
    <message>
        <source>It knows: {languages}.</source>
        <translation>対応言語：{languages}。</translation>
    </message>
    <message>
        <source>This speech model was not trained to translate.</source>
        <translation>この音声モデルは翻訳用に学習されていません。</translation>
    </message>
    <message>
        <source>Some speech seems to be in another language, and is flagged. To have it transcribed, install whisper-small and transcribe the recording again.</source>
        <translation>別の言語と思われる発話があり、印を付けました。その部分も文字起こしするには、whisper-smallをインストールして、録音を文字起こしし直してください。</translation>
    </message>
    <message>
        <source>The speech model failed its self-test: it heard “{heard}” in the sample recording.</source>
        <translation>音声モデルがセルフテストに失敗しました。サンプルの録音を「{heard}」と聞き取りました。</translation>
    </message>
    <message>
        <source>{path} was written by a newer version of Tolka.</source>
        <translation>{path}は、より新しいバージョンのTolkaで書き込まれています。</translation>
    </message>
    <message>
        <source>Update Tolka, or give this version a folder of its own with TOLKA_HOME.</source>
        <translation>Tolkaを更新するか、TOLKA_HOMEでこのバージョン専用のフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>{path} cannot be written: {reason}.</source>
        <translation>{path}に書き込めません：{reason}。</translation>
    </message>
    <message>
        <source>Parts of a stored record cannot be read, and are left out: {parts}. The whole record is kept as {path}.</source>
        <translation>保存された記録の一部を読み取れないため、除外しました：{parts}。記録全体は{path}として残してあります。</translation>
    </message>
    <message>
        <source>The language detector cannot be unpacked: {reason}.</source>
        <translation>言語検出のデータを展開できません：{reason}。</translation>
    </message>
    <message>
        <source>Free some space on the disk that holds temporary files.</source>
        <translation>一時ファイルを保存するディスクの空き容量を増やしてください。</translation>
    </message>
    <message>
        <source>Models of the family “{family}” do not translate.</source>
        <translation>「{family}」系のモデルは翻訳を行いません。</translation>
    </message>
    <message>
        <source>This model cannot translate into {target}.</source>
        <translation>このモデルは{target}への翻訳に対応していません。</translation>
    </message>
    <message>
        <source>It translates into {targets}. {other_models}</source>
        <translation>翻訳先にできる言語は{targets}です。{other_models}</translation>
    </message>
    <message>
        <source>This model cannot translate from {source}.</source>
        <translation>このモデルは{source}からの翻訳に対応していません。</translation>
    </message>
    <message>
        <source>It translates from {sources}. {other_models}</source>
        <translation>翻訳元にできる言語は{sources}です。{other_models}</translation>
    </message>
    <message>
        <source>{name} ({code})</source>
        <translation>{name}（{code}）</translation>
    </message>
    <message>
        <source>Save it as CSV or XLSX, with terms in one column and translations in the next.</source>
        <translation>1つの列に用語、次の列に訳語を入れて、CSVまたはXLSXで保存してください。</translation>
    </message>
    <message>
        <source>The glossary {name} is not UTF-8 and was read as {encoding}. If its letters come out wrong, save it as XLSX or as CSV in UTF-8.</source>
        <translation>用語集{name}はUTF-8ではないため、{encoding}として読み込みました。文字化けする場合は、XLSXまたはUTF-8のCSVで保存してください。</translation>
    </message>
    <message>
        <source>The glossary {path} cannot be read: {reason}.</source>
        <translation>用語集{path}を読み取れません：{reason}。</translation>
    </message>
    <message>
        <source>The glossary {path} cannot be used. {cause}</source>
        <translation>用語集{path}を使用できません。{cause}</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>中身が空です。</translation>
    </message>
    <message>
        <source>Line {line_num} cannot be read: {error}.</source>
        <translation>{line_num}行目を読み取れません：{error}。</translation>
    </message>
    <message>
        <source>A quotation mark before line {number} is not closed.</source>
        <translation>{number}行目より前に、閉じられていない引用符があります。</translation>
    </message>
    <message>
        <source>its sheets cannot be read</source>
        <translation>シートを読み取れません</translation>
    </message>
    <message>
        <source>Row {number} has a translation but no term.</source>
        <translation>{number}行目には訳語がありますが、用語がありません。</translation>
    </message>
    <message>
        <source>Add the term.</source>
        <translation>用語を追加してください。</translation>
    </message>
    <message>
        <source>Row {number} translates “{text}” as “{wording}”, but an earlier row has “{earlier}”.</source>
        <translation>{number}行目では「{text}」の訳が「{wording}」ですが、それより前の行では「{earlier}」になっています。</translation>
    </message>
    <message>
        <source>Remove one of the two.</source>
        <translation>どちらか一方を削除してください。</translation>
    </message>
    <message>
        <source>A glossary cannot be written as {suffix}.</source>
        <translation>用語集は{suffix}形式では書き出せません。</translation>
    </message>
    <message>
        <source>End its name with .xlsx or .csv.</source>
        <translation>名前の末尾を.xlsxまたは.csvにしてください。</translation>
    </message>
    <message>
        <source>The glossary {path} cannot be written: {reason}.</source>
        <translation>用語集{path}を書き込めません：{reason}。</translation>
    </message>
    <message>
        <source>Check that the folder can be written to and has room.</source>
        <translation>フォルダーの書き込み権限と空き容量を確認してください。</translation>
    </message>
    <message>
        <source>The translation memory has nothing in {language}.</source>
        <translation>翻訳メモリに{language}の項目はありません。</translation>
    </message>
    <message>
        <source>The translation memory {path} cannot be used. {cause}</source>
        <translation>翻訳メモリ{path}を使用できません。{cause}</translation>
    </message>
    <message>
        <source>The translation memory {path} cannot be read: {reason}.</source>
        <translation>翻訳メモリ{path}を読み取れません：{reason}。</translation>
    </message>
    <message>
        <source>Update Tolka, or switch the translation memory off in Settings.</source>
        <translation>Tolkaを更新するか、「設定」で翻訳メモリをオフにしてください。</translation>
    </message>
    <message>
        <source>The translation memory {path} cannot be used: {reason}.</source>
        <translation>翻訳メモリ{path}を使用できません：{reason}。</translation>
    </message>
    <message>
        <source>Check that the disk has room. If the file is damaged, put a copy in its place, or clear the memory or switch it off in Settings.</source>
        <translation>ディスクの空き容量を確認してください。ファイルが破損している場合は、コピーで置き換えるか、「設定」で翻訳メモリを消去するかオフにしてください。</translation>
    </message>
    <message>
        <source>Export it again as TMX from the program that made it.</source>
        <translation>作成元のプログラムからTMXでエクスポートし直してください。</translation>
    </message>
    <message>
        <source>Texts in languages that Tolka does not know are left out: {tags}.</source>
        <translation>Tolkaが対応していない言語のテキストは除外しました：{tags}。</translation>
    </message>
    <message numerus="yes">
        <source>Entries that have no text in two languages are left out: {count}.</source>
        <translation>
            <numerusform>2つの言語のテキストがそろっていない{count}件の項目は除外しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is damaged, or is no TMX file ({reason}).</source>
        <translation>破損しているか、TMXファイルではありません（{reason}）。</translation>
    </message>
    <message>
        <source>It is XML, but not TMX.</source>
        <translation>XMLですが、TMXではありません。</translation>
    </message>
    <message>
        <source>The model in {folder} cannot be loaded ({error}).</source>
        <translation>{folder}のモデルを読み込めません（{error}）。</translation>
    </message>
    <message>
        <source>it stopped with an error ({error})</source>
        <translation>エラーで停止しました（{error}）</translation>
    </message>
    <message>
        <source>for “{text}” it gave “{answer}”, where “{expected}” was expected</source>
        <translation>「{text}」に対して、「{expected}」となるはずが「{answer}」を返しました</translation>
    </message>
    <message>
        <source>its summary has little to do with the text</source>
        <translation>要約がテキストの内容とほとんど関係ありません</translation>
    </message>
    <message>
        <source>The model failed its self-test: {detail}.</source>
        <translation>モデルがセルフテストに失敗しました：{detail}。</translation>
    </message>
    <message>
        <source>The sentence&apos;s formatting cannot be kept with its fixed parts in this order.</source>
        <translation>固定部分がこの順序では、文の書式を保てません。</translation>
    </message>
    <message>
        <source>Put code and placeholders back in the order they had.</source>
        <translation>コードとプレースホルダーを元の順序に戻してください。</translation>
    </message>
    <message>
        <source>The correction lacks “{wording}”, which must stay as it is.</source>
        <translation>修正後の文に「{wording}」がありません。この部分はそのまま残す必要があります。</translation>
    </message>
    <message>
        <source>Put it back into the sentence.</source>
        <translation>文の中に戻してください。</translation>
    </message>
    <message>
        <source>Text that is already in {target} is left as it is.</source>
        <translation>すでに{target}で書かれているテキストはそのままにします。</translation>
    </message>
    <message>
        <source>Transcripts have no format “{name}”.</source>
        <translation>文字起こしに「{name}」という形式はありません。</translation>
    </message>
    <message>
        <source>Choose from {formats}.</source>
        <translation>{formats}から選択してください。</translation>
    </message>
    <message>
        <source>Use a JSON transcript as Tolka wrote it, or transcribe the recording again.</source>
        <translation>Tolkaが書き出したままのJSONの文字起こしを使用するか、録音を文字起こしし直してください。</translation>
    </message>
    <message>
        <source>The transcript is not valid JSON ({error}).</source>
        <translation>文字起こしが有効なJSONではありません（{error}）。</translation>
    </message>
    <message>
        <source>The JSON file is not a transcript: it has no version.</source>
        <translation>このJSONファイルは文字起こしではありません。バージョンの記載がありません。</translation>
    </message>
    <message>
        <source>The transcript has the newer format version {version}.</source>
        <translation>この文字起こしは、より新しい形式（バージョン{version}）です。</translation>
    </message>
    <message>
        <source>The transcript is damaged: {error}.</source>
        <translation>文字起こしが破損しています：{error}。</translation>
    </message>
    <message>
        <source>A segment of the transcript is damaged: {error}.</source>
        <translation>文字起こしの区間の1つが破損しています：{error}。</translation>
    </message>
    <message>
        <source>Segment {number} of the transcript runs from {start} to {end}.</source>
        <translation>文字起こしの区間{number}が、{start}から{end}までになっています。</translation>
    </message>
    <message>
        <source>Give it a start of 0 or more and an end after that, in seconds.</source>
        <translation>開始は0以上、終了はそれより後の値を、秒単位で指定してください。</translation>
    </message>
    <message>
        <source>An entry needs both a sentence and its translation.</source>
        <translation>項目には原文と訳文の両方が必要です。</translation>
    </message>
    <message>
        <source>To remove it, use “Delete”.</source>
        <translation>項目を消すには、「削除」を使用してください。</translation>
    </message>
    <message>
        <source>The picture of {name} cannot be shown.</source>
        <translation>{name}の映像を表示できません。</translation>
    </message>
    <message>
        <source>Check that it plays in a media player, or export it again as H.264.</source>
        <translation>メディアプレーヤーで再生できるか確認するか、H.264でエクスポートし直してください。</translation>
    </message>
    <message>
        <source>Export the video as MP4 and embed the subtitles in that, or deliver them as files.</source>
        <translation>動画をMP4でエクスポートしてそれに字幕を埋め込むか、字幕を別ファイルとして渡してください。</translation>
    </message>
    <message>
        <source>{name} cannot be copied as it is: {reason}.</source>
        <translation>{name}はそのままではコピーできません：{reason}。</translation>
    </message>
    <message>
        <source>its tracks change on the way</source>
        <translation>途中でトラックが変わっています</translation>
    </message>
    <message>
        <source>The copy may be shown too narrow or too wide. Check it in a player.</source>
        <translation>コピーは横幅が狭く、または広く表示される可能性があります。プレーヤーで確認してください。</translation>
    </message>
    <message>
        <source>an unknown codec</source>
        <translation>不明なコーデック</translation>
    </message>
    <message>
        <source>{name} has a track in {codec}, which a subtitled copy cannot hold.</source>
        <translation>{name}には{codec}のトラックがあり、字幕付きコピーには含められません。</translation>
    </message>
    <message>
        <source>The speaker model in {folder} cannot be read.</source>
        <translation>{folder}の話者モデルを読み取れません。</translation>
    </message>
    <message>
        <source>The catalogue {path} cannot be used: {detail}.</source>
        <translation>カタログ{path}を使用できません：{detail}。</translation>
    </message>
    <message>
        <source>Correct it (docs/models.md gives the format), or unset TOLKA_CATALOG.</source>
        <translation>修正するか（形式はdocs/models.mdを参照）、TOLKA_CATALOGの設定を解除してください。</translation>
    </message>
    <message>
        <source>{name} is only a Git LFS pointer.</source>
        <translation>{name}は実体ではなく、Git LFSのポインターです。</translation>
    </message>
    <message>
        <source>Run `git lfs pull` in its folder.</source>
        <translation>そのフォルダーで`git lfs pull`を実行してください。</translation>
    </message>
    <message>
        <source>{name} cannot be read ({error}).</source>
        <translation>{name}を読み取れません（{error}）。</translation>
    </message>
    <message>
        <source>If memory or disk space is short, free some and try again: the download is kept.</source>
        <translation>メモリやディスク容量が不足している場合は、空きを増やしてもう一度お試しください。ダウンロード済みのデータは残ります。</translation>
    </message>
    <message>
        <source>The activation function “{activation}” is not supported.</source>
        <translation>活性化関数「{activation}」はサポートされていません。</translation>
    </message>
    <message>
        <source>The ids in {file_name} do not run from 0 without gaps.</source>
        <translation>{file_name}のIDが0からの連番になっていません。</translation>
    </message>
    <message>
        <source>The encoder and decoder differ in their number of heads.</source>
        <translation>エンコーダーとデコーダーでヘッド数が異なります。</translation>
    </message>
    <message>
        <source>vocab.json and the {languages} languages make {tokens} tokens, but the model has {size}.</source>
        <translation>vocab.jsonと{languages}言語を合わせるとトークンは{tokens}個ですが、モデルには{size}個あります。</translation>
    </message>
    <message>
        <source>There is no file or folder {source}.</source>
        <translation>{source}というファイルやフォルダーはありません。</translation>
    </message>
    <message>
        <source>{file} is the file of {name}.</source>
        <translation>{file}は{name}のファイルです。</translation>
    </message>
    <message>
        <source>Language data is found by its name.</source>
        <translation>言語データは名前で識別されます。</translation>
    </message>
    <message>
        <source>{filename} cannot be read: {reason}.</source>
        <translation>{filename}を読み取れません：{reason}。</translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation>アクセス権を確認してください。</translation>
    </message>
    <message>
        <source>Merge it into its base model (PEFT&apos;s merge_and_unload), save that, and import it.</source>
        <translation>ベースモデルにマージ（PEFTのmerge_and_unload）して保存し、それをインポートしてください。</translation>
    </message>
    <message>
        <source>Give the folder that holds config.json and model.safetensors.</source>
        <translation>config.jsonとmodel.safetensorsを含むフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>“{name}” cannot be a model&apos;s name.</source>
        <translation>「{name}」はモデルの名前に使えません。</translation>
    </message>
    <message>
        <source>If you trust it, load it with transformers, call save_pretrained, and import that folder.</source>
        <translation>信頼できるモデルであれば、transformersで読み込んでsave_pretrainedを呼び出し、そのフォルダーをインポートしてください。</translation>
    </message>
    <message>
        <source>vocab.json and merges.txt do not agree ({error}).</source>
        <translation>vocab.jsonとmerges.txtが一致しません（{error}）。</translation>
    </message>
    <message>
        <source>The model {name} was made by a newer version of Tolka.</source>
        <translation>モデル{name}は、より新しいバージョンのTolkaで作成されています。</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first}{second}</translation>
    </message>
    <message>
        <source>{first}, {second}</source>
        <translation>{first}、{second}</translation>
    </message>
    <message>
        <source>The captions are not being saved. {error}</source>
        <translation>字幕が保存されていません。{error}</translation>
    </message>
    <message>
        <source>The rest of the sound is not kept. {error}</source>
        <translation>これ以降の音声は保存されません。{error}</translation>
    </message>
    <message>
        <source>it is not saved as UTF-8 text</source>
        <translation>UTF-8のテキストとして保存されていません</translation>
    </message>
    <message>
        <source>it is not TOML ({error})</source>
        <translation>TOMLではありません（{error}）</translation>
    </message>
    <message>
        <source>it lacks the line `version = {number}`</source>
        <translation>`version = {number}`の行がありません</translation>
    </message>
    <message>
        <source>it has no [models.NAME] table</source>
        <translation>[models.NAME]テーブルがありません</translation>
    </message>
    <message>
        <source>{name} has no {error}</source>
        <translation>{name}に{error}がありません</translation>
    </message>
    <message>
        <source>in {name}, {error}</source>
        <translation>{name}内で、{error}</translation>
    </message>
    <message>
        <source>Check that all of its files are there, and that it is the kind it was given as.</source>
        <translation>ファイルがすべてそろっていること、指定した種類のモデルであることを確認してください。</translation>
    </message>
    <message>
        <source>The model&apos;s {name} cannot be read.</source>
        <translation>モデルの{name}を読み取れません。</translation>
    </message>
    <message>
        <source>The model&apos;s {name} is not a JSON object.</source>
        <translation>モデルの{name}はJSONオブジェクトではありません。</translation>
    </message>
    <message>
        <source>The model&apos;s weights do not fit its description.</source>
        <translation>モデルの重みが、モデルの定義と一致しません。</translation>
    </message>
    <message>
        <source>The model has no {name}.</source>
        <translation>モデルに{name}がありません。</translation>
    </message>
    <message>
        <source>The model&apos;s config.json gives no usable {key}.</source>
        <translation>モデルのconfig.jsonに、使用できる{key}がありません。</translation>
    </message>
    <message>
        <source>The model&apos;s config.json has no {error}.</source>
        <translation>モデルのconfig.jsonに{error}がありません。</translation>
    </message>
    <message>
        <source>The model&apos;s tokenizer.json is not BART&apos;s.</source>
        <translation>モデルのtokenizer.jsonはBARTのものではありません。</translation>
    </message>
    <message>
        <source>Preparing the model stopped unexpectedly.</source>
        <translation>モデルの準備が予期せず停止しました。</translation>
    </message>
    <message>
        <source>The model&apos;s {key} is not in its vocabulary.</source>
        <translation>モデルの{key}が語彙に含まれていません。</translation>
    </message>
    <message>
        <source>The model&apos;s spiece.model cannot be read.</source>
        <translation>モデルのspiece.modelを読み取れません。</translation>
    </message>
    <message>
        <source>{address}: {reason}.</source>
        <translation>{address} ：{reason}。</translation>
    </message>
    <message>
        <source>It was reached from {address}.</source>
        <translation>転送元は {address} です。</translation>
    </message>
    <message>
        <source>HF_ENDPOINT names another server, and HTTPS_PROXY a proxy.</source>
        <translation>HF_ENDPOINTで別のサーバーを、HTTPS_PROXYでプロキシを指定できます。</translation>
    </message>
    <message>
        <source>The file can also be downloaded in a browser, and then imported.</source>
        <translation>ブラウザーでファイルをダウンロードしてから、インポートすることもできます。</translation>
    </message>
    <message>
        <source>{host} could not be reached for the download.</source>
        <translation>ダウンロード元の{host}に接続できませんでした。</translation>
    </message>
    <message>
        <source>Check the internet connection and any firewall, and try again.</source>
        <translation>インターネット接続とファイアウォールを確認して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>If this network has a sign-in page, sign in. Otherwise try again later: the download continues where it stopped.</source>
        <translation>このネットワークにログインページがある場合は、ログインしてください。ない場合は、後でもう一度お試しください。ダウンロードは中断した位置から再開します。</translation>
    </message>
    <message>
        <source>The download from {host} keeps failing.</source>
        <translation>{host}からのダウンロードに繰り返し失敗しています。</translation>
    </message>
    <message>
        <source>The download from {host} arrived damaged twice.</source>
        <translation>{host}からダウンロードしたデータが2回とも破損していました。</translation>
    </message>
    <message>
        <source>A virus scanner or this network may be altering it. Try another network.</source>
        <translation>ウイルス対策ソフトやこのネットワークがデータを書き換えている可能性があります。別のネットワークでお試しください。</translation>
    </message>
    <message>
        <source>it has the wrong hash, and was discarded</source>
        <translation>ハッシュ値が正しくないため、破棄しました</translation>
    </message>
    <message>
        <source>{host} did not say which files {repository} has.</source>
        <translation>{host}から{repository}のファイル一覧を取得できませんでした。</translation>
    </message>
    <message>
        <source>Download the model in a browser, and import its folder.</source>
        <translation>ブラウザーでモデルをダウンロードし、そのフォルダーをインポートしてください。</translation>
    </message>
    <message>
        <source>the answer has another form than Hugging Face&apos;s</source>
        <translation>応答の形式がHugging Faceのものと異なります</translation>
    </message>
    <message>
        <source>the connection closed early</source>
        <translation>接続が途中で切れました</translation>
    </message>
    <message>
        <source>the answer was HTTP {status}</source>
        <translation>応答はHTTP {status}でした</translation>
    </message>
    <message>
        <source>a web page came instead, perhaps a proxy&apos;s or a network&apos;s sign-in</source>
        <translation>代わりにウェブページが返されました。プロキシやネットワークのログインページの可能性があります</translation>
    </message>
    <message>
        <source>{host} refused the download.</source>
        <translation>{host}にダウンロードを拒否されました。</translation>
    </message>
    <message>
        <source>Choose another model, or try again another day.</source>
        <translation>別のモデルを選択するか、日を改めてお試しください。</translation>
    </message>
    <message>
        <source>A firewall may be blocking it. Try another network, or ask whoever runs this one to allow {host}.</source>
        <translation>ファイアウォールでブロックされている可能性があります。別のネットワークで試すか、ネットワーク管理者に{host}の許可を依頼してください。</translation>
    </message>
    <message>
        <source>the wrong part of the file came</source>
        <translation>ファイルの別の部分が届きました</translation>
    </message>
    <message>
        <source>it has {length} bytes there, not {size}</source>
        <translation>サーバー上のサイズが{size}バイトではなく{length}バイトです</translation>
    </message>
    <message>
        <source>The certificate of {host} is not trusted.</source>
        <translation>{host}の証明書は信頼されていません。</translation>
    </message>
    <message>
        <source>Check this computer&apos;s date. On a company&apos;s network, ask whoever runs it to add its certificate to this computer.</source>
        <translation>このコンピューターの日付を確認してください。社内ネットワークの場合は、その証明書をこのコンピューターに追加するよう管理者に依頼してください。</translation>
    </message>
    <message>
        <source>Models that Tolka has saved keep their names and kinds.</source>
        <translation>Tolkaが保存したモデルは、名前と種類がそのまま引き継がれます。</translation>
    </message>
    <message>
        <source>Give a file of models that Tolka has saved, a model&apos;s folder, or its name on Hugging Face, such as openai/whisper-medium.</source>
        <translation>Tolkaが保存したモデルのファイル、モデルのフォルダー、またはHugging Faceでの名前（openai/whisper-mediumなど）を指定してください。</translation>
    </message>
    <message>
        <source>This is a LoRA adapter, not a whole model.</source>
        <translation>これはLoRAアダプターで、完全なモデルではありません。</translation>
    </message>
    <message>
        <source>The model has no config.json.</source>
        <translation>モデルにconfig.jsonがありません。</translation>
    </message>
    <message>
        <source>{name} is the name of a different model that Tolka offers.</source>
        <translation>{name}は、Tolkaが提供している別のモデルの名前です。</translation>
    </message>
    <message>
        <source>The model&apos;s model_type is “{model_type}”, which Tolka cannot run.</source>
        <translation>モデルのmodel_typeは「{model_type}」で、Tolkaでは実行できません。</translation>
    </message>
    <message>
        <source>The model&apos;s config.json has no model_type.</source>
        <translation>モデルのconfig.jsonにmodel_typeがありません。</translation>
    </message>
    <message>
        <source>Import a Whisper, Parakeet, M2M-100, SMALL-100, T5 or BART model, as transformers saves it.</source>
        <translation>transformersで保存した形式のWhisper、Parakeet、M2M-100、SMALL-100、T5、BARTのいずれかのモデルをインポートしてください。</translation>
    </message>
    <message>
        <source>The model is not {named}: its model_type is {model_type}.</source>
        <translation>このモデルは{named}ではありません。model_typeは{model_type}です。</translation>
    </message>
    <message>
        <source>Its files do not say whether it is a SMALL-100 or an M2M-100 model, and the wrong choice gives gibberish.</source>
        <translation>ファイルからはSMALL-100とM2M-100のどちらのモデルか判別できません。選択を誤ると意味不明な出力になります。</translation>
    </message>
    <message>
        <source>The model lacks these files: {missing}.</source>
        <translation>モデルに次のファイルがありません：{missing}。</translation>
    </message>
    <message>
        <source>Put the model in a folder, add the tokenizer files of the model it was fine-tuned from, and import that folder.</source>
        <translation>モデルをフォルダーに入れ、追加学習の元になったモデルのトークナイザーファイルを加えて、そのフォルダーをインポートしてください。</translation>
    </message>
    <message>
        <source>The model has {present} of its {total} weight files.</source>
        <translation>モデルの重みファイルは、{total}個のうち{present}個あります。</translation>
    </message>
    <message>
        <source>Download the rest, and remove any left from another model.</source>
        <translation>残りをダウンロードし、別のモデルのファイルが残っていれば削除してください。</translation>
    </message>
    <message>
        <source>The model has no model.safetensors. Tolka does not open pytorch_model.bin or other pickled weights, because they can run code.</source>
        <translation>モデルにmodel.safetensorsがありません。pytorch_model.binなどのpickle形式の重みはコードを実行するおそれがあるため、Tolkaでは開きません。</translation>
    </message>
    <message>
        <source>The model {name} needs {needed} of free space, and the disk that holds {folder} has {free}.</source>
        <translation>モデル{name}には{needed}の空き容量が必要ですが、{folder}のあるディスクの空きは{free}です。</translation>
    </message>
    <message>
        <source>Free some space, or choose a smaller model.</source>
        <translation>空き容量を増やすか、より小さいモデルを選択してください。</translation>
    </message>
    <message>
        <source>TOLKA_HOME names another folder for the models.</source>
        <translation>TOLKA_HOMEで、モデル用に別のフォルダーを指定できます。</translation>
    </message>
    <message>
        <source>Choose a folder that exists and has room.</source>
        <translation>空き容量のある既存のフォルダーを選択してください。</translation>
    </message>
    <message>
        <source>{path} cannot be read: {reason}.</source>
        <translation>{path}を読み取れません：{reason}。</translation>
    </message>
    <message>
        <source>it has {size} bytes, not {pinned}</source>
        <translation>サイズが{pinned}バイトではなく{size}バイトです</translation>
    </message>
    <message>
        <source>its hash differs</source>
        <translation>ハッシュ値が異なります</translation>
    </message>
    <message>
        <source>Run: &quot;{executable}&quot; -m pip install --upgrade &quot;{fix}&quot;</source>
        <translation>次を実行してください：&quot;{executable}&quot; -m pip install --upgrade &quot;{fix}&quot;</translation>
    </message>
    <message>
        <source>{libraries}: {effect}.</source>
        <translation>{libraries}：{effect}。</translation>
    </message>
    <message>
        <source>The model {name} cannot be written to {root}: {reason}.</source>
        <translation>モデル{name}を{root}に書き込めません：{reason}。</translation>
    </message>
    <message>
        <source>The model {name} is damaged: {files} changed or went missing.</source>
        <translation>モデル{name}が破損しています。{files}が変更されたか、なくなっています。</translation>
    </message>
    <message>
        <source>A model called {name} is already installed.</source>
        <translation>{name}というモデルはすでにインストールされています。</translation>
    </message>
    <message>
        <source>The model in {folder} was installed by a newer Tolka.</source>
        <translation>{folder}のモデルは、より新しいバージョンのTolkaでインストールされています。</translation>
    </message>
    <message>
        <source>Update Tolka, or remove the model and install it again.</source>
        <translation>Tolkaを更新するか、モデルを削除して再インストールしてください。</translation>
    </message>
    <message>
        <source>The speech model in {folder} is damaged.</source>
        <translation>{folder}の音声モデルが破損しています。</translation>
    </message>
</context>
<context>
    <name>EntryModel</name>
    <message>
        <source>Live session</source>
        <translation>ライブセッション</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>読み取り不可</translation>
    </message>
    <message>
        <source>Has corrections</source>
        <translation>修正あり</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
</context>
<context>
    <name>EntryTable</name>
    <message>
        <source>Past work</source>
        <translation>過去の作業</translation>
    </message>
    <message>
        <source>Has corrections</source>
        <translation>修正あり</translation>
    </message>
</context>
<context>
    <name>ExportMenu</name>
    <message>
        <source>Video with subtitles…</source>
        <translation>字幕付き動画…</translation>
    </message>
    <message>
        <source>Word document…</source>
        <translation>Word文書…</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>文字起こし</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>{choice}…</source>
        <translation>{choice}…</translation>
    </message>
    <message>
        <source>Transcript with {language}</source>
        <translation>文字起こしと{language}訳</translation>
    </message>
    <message>
        <source>Original with {language}</source>
        <translation>原文と{language}訳</translation>
    </message>
    <message>
        <source>Word document (*.docx)</source>
        <translation>Word文書 (*.docx)</translation>
    </message>
    <message>
        <source>Plain text (*.txt)</source>
        <translation>プレーンテキスト (*.txt)</translation>
    </message>
    <message>
        <source>SubRip subtitles (*.srt)</source>
        <translation>SubRip字幕 (*.srt)</translation>
    </message>
    <message>
        <source>WebVTT subtitles (*.vtt)</source>
        <translation>WebVTT字幕 (*.vtt)</translation>
    </message>
    <message>
        <source>JSON with word times (*.json)</source>
        <translation>単語の時刻付きJSON (*.json)</translation>
    </message>
    <message>
        <source>Who spoke when (*.rttm)</source>
        <translation>話者と発言時刻 (*.rttm)</translation>
    </message>
    <message>
        <source>SubStation Alpha subtitles (*.{suffix})</source>
        <translation>SubStation Alpha字幕 (*.{suffix})</translation>
    </message>
    <message>
        <source>Video (*.{suffix})</source>
        <translation>動画 (*.{suffix})</translation>
    </message>
</context>
<context>
    <name>FileQueue</name>
    <message>
        <source>Waiting for your answer about the download</source>
        <translation>ダウンロードの確認待ち</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>停止しています…</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>キャンセル済み</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>Already done</source>
        <translation>処理済み</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Places to check in Review: {count}</source>
        <translation>「校正」での要確認箇所：{count}件</translation>
    </message>
    <message>
        <source>Ready for Review</source>
        <translation>校正できます</translation>
    </message>
</context>
<context>
    <name>FilesPage</name>
    <message>
        <source>Add folder…</source>
        <translation>フォルダーを追加…</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>ファイルを追加…</translation>
    </message>
    <message>
        <source>Drop recordings or documents here</source>
        <translation>録音や文書をここにドロップ</translation>
    </message>
    <message>
        <source>Audio and video become text and subtitles. Word, PowerPoint, Excel, PDF, e-book, web and subtitle files are translated. Scans and photos are read.</source>
        <translation>音声と動画はテキストと字幕になります。Word、PowerPoint、Excel、PDF、電子書籍、ウェブページ、字幕のファイルは翻訳されます。スキャンや写真からは文字を読み取ります。</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>ファイルを選択…</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>サンプルでお試し</translation>
    </message>
    <message>
        <source>Add recordings or documents</source>
        <translation>録音や文書を追加</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>フォルダーを追加</translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation>フォルダーを監視</translation>
    </message>
    <message>
        <source>Watching {folder}</source>
        <translation>{folder}を監視しています</translation>
    </message>
    <message>
        <source>Each new file is added as soon as it has been saved completely.</source>
        <translation>新しいファイルは、保存が完了し次第追加されます。</translation>
    </message>
    <message>
        <source>Details for {name}</source>
        <translation>{name}の詳細</translation>
    </message>
    <message>
        <source>{name} has corrections. Start over?</source>
        <translation>{name}には修正があります。最初からやり直しますか？</translation>
    </message>
    <message numerus="yes">
        <source>%n of these files have corrections. Start over?</source>
        <translation>
            <numerusform>このうち%n個のファイルには修正があります。最初からやり直しますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>監視を停止</translation>
    </message>
    <message>
        <source>The new text and files will not have them. The corrected text is kept as an earlier version, which you can restore in the Library.</source>
        <translation>新しいテキストとファイルには修正内容が反映されません。修正済みのテキストは以前のバージョンとして保存され、「ライブラリ」で復元できます。</translation>
    </message>
    <message>
        <source>Keep my text</source>
        <translation>修正を保持</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>最初からやり直し</translation>
    </message>
    <message>
        <source>The list of files is damaged.</source>
        <translation>ファイルの一覧が破損しています。</translation>
    </message>
    <message>
        <source>There is nothing to do in that folder.</source>
        <translation>そのフォルダーには処理するものがありません。</translation>
    </message>
    <message>
        <source>It holds no recording or document of a kind that Tolka reads.</source>
        <translation>Tolkaで読み取れる種類の録音や文書が入っていません。</translation>
    </message>
    <message>
        <source>{path} could not be opened.</source>
        <translation>{path}を開けませんでした。</translation>
    </message>
    <message>
        <source>It may have been moved, or no program is set to open this kind of file.</source>
        <translation>移動されたか、この種類のファイルを開くプログラムが設定されていない可能性があります。</translation>
    </message>
    <message>
        <source>The sample cannot be copied to {path}.</source>
        <translation>サンプルを{path}にコピーできません。</translation>
    </message>
    <message>
        <source>Check that the disk has room.</source>
        <translation>ディスクの空き容量を確認してください。</translation>
    </message>
</context>
<context>
    <name>Finder</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>前を検索</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>次を検索</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>検索と置換</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>置換後の文字列</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>すべて置換</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>単語単位</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>大/小文字を区別</translation>
    </message>
    <message>
        <source>Where to replace</source>
        <translation>置換の対象</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>両方</translation>
    </message>
    <message>
        <source>{place} of {total}</source>
        <translation>{place} / {total}</translation>
    </message>
    <message>
        <source>{count} found</source>
        <translation>{count}件</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>該当なし</translation>
    </message>
</context>
<context>
    <name>FrameRateDialog</name>
    <message>
        <source>This video has {rate:.5g} frames a second.</source>
        <translation>この動画は毎秒{rate:.5g}フレームです。</translation>
    </message>
    <message>
        <source>Made for</source>
        <translation>作成時のレート</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>1秒あたりのフレーム数</translation>
    </message>
    <message>
        <source>To play at</source>
        <translation>再生時のレート</translation>
    </message>
</context>
<context>
    <name>Glossaries</name>
    <message>
        <source>My glossary</source>
        <translation>マイ用語集</translation>
    </message>
    <message>
        <source>Unnamed glossary {key}</source>
        <translation>名称未設定の用語集{key}</translation>
    </message>
</context>
<context>
    <name>GlossaryChoice</name>
    <message>
        <source>Glossary</source>
        <translation>用語集</translation>
    </message>
    <message>
        <source>Your own names and terms, and how to translate them. Glossaries are made in Settings, and also apply to typed text and live captions.</source>
        <translation>独自の名前や用語と、その訳し方です。用語集は「設定」で作成でき、入力したテキストやライブ字幕にも適用されます。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>GlossaryEditor</name>
    <message>
        <source>Glossary</source>
        <translation>用語集</translation>
    </message>
    <message>
        <source>New glossary</source>
        <translation>新しい用語集</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>用語</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>訳語</translation>
    </message>
    <message>
        <source>Only into (language)</source>
        <translation>翻訳先の限定（言語）</translation>
    </message>
    <message>
        <source>A term with no translation is kept as it is, such as a surname. Transcription also expects these spellings.</source>
        <translation>人名など、訳語のない用語はそのまま残ります。文字起こしでも、これらの表記が使われやすくなります。</translation>
    </message>
    <message>
        <source>Remove term</source>
        <translation>用語を削除</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Glossary terms</source>
        <translation>用語集の用語</translation>
    </message>
    <message>
        <source>Glossaries (*.csv *.tsv *.txt *.xlsx);;All files (*)</source>
        <translation>用語集 (*.csv *.tsv *.txt *.xlsx);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Import a glossary</source>
        <translation>用語集のインポート</translation>
    </message>
    <message>
        <source>Term ({language})</source>
        <translation>用語（{language}）</translation>
    </message>
</context>
<context>
    <name>GlossaryList</name>
    <message>
        <source>Import…</source>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>Your glossaries</source>
        <translation>用語集の一覧</translation>
    </message>
    <message>
        <source>Names to keep, and terms to translate your way. Choose one on the Files page.</source>
        <translation>そのまま残す名前や、訳し方を決めたい用語を登録します。使う用語集は「ファイル」ページで選択します。</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>新規…</translation>
    </message>
    <message>
        <source>Its file cannot be read</source>
        <translation>ファイルを読み取れません</translation>
    </message>
    <message>
        <source>Terms: {count}</source>
        <translation>用語：{count}件</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Change its terms or its name</source>
        <translation>用語や名前を変更します</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excelブック (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>フォルダーで表示</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>エクスポートしました。</translation>
    </message>
    <message>
        <source>Delete the glossary “{name}”?</source>
        <translation>用語集「{name}」を削除しますか？</translation>
    </message>
    <message>
        <source>Its terms cannot be brought back, unless you export them first. Files that are waiting with it are done without a glossary.</source>
        <translation>先にエクスポートしておかないと、用語は元に戻せません。この用語集を使う待機中のファイルは、用語集なしで処理されます。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>HistoryRow</name>
    <message>
        <source>Show folder</source>
        <translation>フォルダーを表示</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>消去…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>The library, the file list, unfinished work, the log: {size}. Corrected work stays until you delete it.</source>
        <translation>ライブラリ、ファイルの一覧、未完了の作業、ログ：{size}。修正した作業は、削除するまで残ります。</translation>
    </message>
    <message>
        <source>The library is emptied, with its live sessions and any corrections made in Review. Your files, results, models, glossaries, translation memory and settings stay.</source>
        <translation>ライブセッションや「校正」での修正内容を含め、ライブラリが空になります。元のファイル、結果、モデル、用語集、翻訳メモリ、設定は残ります。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Clear the history?</source>
        <translation>履歴を消去しますか？</translation>
    </message>
    <message>
        <source>These have corrections, which cannot be brought back: {names}.</source>
        <translation>次の項目には修正があり、消去すると元に戻せません：{names}。</translation>
    </message>
    <message>
        <source>Clear the history, with your corrections?</source>
        <translation>修正内容も含めて履歴を消去しますか？</translation>
    </message>
    <message>
        <source>Let it finish or cancel it, then clear the history.</source>
        <translation>完了を待つかキャンセルしてから、履歴を消去してください。</translation>
    </message>
    <message>
        <source>Tolka is still working.</source>
        <translation>Tolkaはまだ処理中です。</translation>
    </message>
    <message>
        <source>The history is cleared.</source>
        <translation>履歴を消去しました。</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import a model</source>
        <translation>モデルのインポート</translation>
    </message>
    <message>
        <source>Model to import</source>
        <translation>インポートするモデル</translation>
    </message>
    <message>
        <source>A file, a folder, or a model&apos;s address on Hugging Face</source>
        <translation>ファイル、フォルダー、またはHugging Faceのモデルのアドレス</translation>
    </message>
    <message>
        <source>Its own name</source>
        <translation>元の名前</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>自動検出</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Add the models that Tolka has saved on another computer, or a model that you have downloaded yourself. Tolka can use Whisper, Parakeet, M2M-100, SMALL-100 and T5 models, such as one that was trained further for your language.</source>
        <translation>別のコンピューターのTolkaで保存したモデルや、ご自身でダウンロードしたモデルを追加します。Tolkaでは、Whisper、Parakeet、M2M-100、SMALL-100、T5のモデルを使用できます。お使いの言語向けに追加学習したものも使えます。</translation>
    </message>
    <message>
        <source>Needed only for a SMALL-100 or M2M-100 translator.</source>
        <translation>SMALL-100またはM2M-100の翻訳モデルの場合のみ必要です。</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>ベースモデル</translation>
    </message>
    <message>
        <source>Choose a file of models</source>
        <translation>モデルのファイルを選択</translation>
    </message>
    <message>
        <source>Choose a model&apos;s folder</source>
        <translation>モデルのフォルダーを選択</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>ファイル…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>フォルダー…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>, </source>
        <comment>between languages</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Afrikaans</source>
        <translation>アフリカーンス語</translation>
    </message>
    <message>
        <source>Amharic</source>
        <translation>アムハラ語</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>アラビア語</translation>
    </message>
    <message>
        <source>Assamese</source>
        <translation>アッサム語</translation>
    </message>
    <message>
        <source>Asturian</source>
        <translation>アストゥリアス語</translation>
    </message>
    <message>
        <source>Azerbaijani</source>
        <translation>アゼルバイジャン語</translation>
    </message>
    <message>
        <source>Bashkir</source>
        <translation>バシキール語</translation>
    </message>
    <message>
        <source>Belarusian</source>
        <translation>ベラルーシ語</translation>
    </message>
    <message>
        <source>Bulgarian</source>
        <translation>ブルガリア語</translation>
    </message>
    <message>
        <source>Bengali</source>
        <translation>ベンガル語</translation>
    </message>
    <message>
        <source>Tibetan</source>
        <translation>チベット語</translation>
    </message>
    <message>
        <source>Breton</source>
        <translation>ブルトン語</translation>
    </message>
    <message>
        <source>Bosnian</source>
        <translation>ボスニア語</translation>
    </message>
    <message>
        <source>Catalan</source>
        <translation>カタルーニャ語</translation>
    </message>
    <message>
        <source>Cebuano</source>
        <translation>セブアノ語</translation>
    </message>
    <message>
        <source>Czech</source>
        <translation>チェコ語</translation>
    </message>
    <message>
        <source>Welsh</source>
        <translation>ウェールズ語</translation>
    </message>
    <message>
        <source>Danish</source>
        <translation>デンマーク語</translation>
    </message>
    <message>
        <source>German</source>
        <translation>ドイツ語</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>ギリシャ語</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英語</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>スペイン語</translation>
    </message>
    <message>
        <source>Estonian</source>
        <translation>エストニア語</translation>
    </message>
    <message>
        <source>Basque</source>
        <translation>バスク語</translation>
    </message>
    <message>
        <source>Persian</source>
        <translation>ペルシャ語</translation>
    </message>
    <message>
        <source>Fula</source>
        <translation>フラ語</translation>
    </message>
    <message>
        <source>Finnish</source>
        <translation>フィンランド語</translation>
    </message>
    <message>
        <source>Faroese</source>
        <translation>フェロー語</translation>
    </message>
    <message>
        <source>French</source>
        <translation>フランス語</translation>
    </message>
    <message>
        <source>Western Frisian</source>
        <translation>西フリジア語</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>アイルランド語</translation>
    </message>
    <message>
        <source>Scottish Gaelic</source>
        <translation>スコットランド・ゲール語</translation>
    </message>
    <message>
        <source>Galician</source>
        <translation>ガリシア語</translation>
    </message>
    <message>
        <source>Gujarati</source>
        <translation>グジャラート語</translation>
    </message>
    <message>
        <source>Hausa</source>
        <translation>ハウサ語</translation>
    </message>
    <message>
        <source>Hawaiian</source>
        <translation>ハワイ語</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>ヘブライ語</translation>
    </message>
    <message>
        <source>Hindi</source>
        <translation>ヒンディー語</translation>
    </message>
    <message>
        <source>Croatian</source>
        <translation>クロアチア語</translation>
    </message>
    <message>
        <source>Haitian Creole</source>
        <translation>ハイチ・クレオール語</translation>
    </message>
    <message>
        <source>Hungarian</source>
        <translation>ハンガリー語</translation>
    </message>
    <message>
        <source>Armenian</source>
        <translation>アルメニア語</translation>
    </message>
    <message>
        <source>Indonesian</source>
        <translation>インドネシア語</translation>
    </message>
    <message>
        <source>Igbo</source>
        <translation>イボ語</translation>
    </message>
    <message>
        <source>Ilocano</source>
        <translation>イロカノ語</translation>
    </message>
    <message>
        <source>Icelandic</source>
        <translation>アイスランド語</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>イタリア語</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Javanese</source>
        <translation>ジャワ語</translation>
    </message>
    <message>
        <source>Georgian</source>
        <translation>ジョージア語</translation>
    </message>
    <message>
        <source>Kazakh</source>
        <translation>カザフ語</translation>
    </message>
    <message>
        <source>Khmer</source>
        <translation>クメール語</translation>
    </message>
    <message>
        <source>Kannada</source>
        <translation>カンナダ語</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韓国語</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>ラテン語</translation>
    </message>
    <message>
        <source>Luxembourgish</source>
        <translation>ルクセンブルク語</translation>
    </message>
    <message>
        <source>Ganda</source>
        <translation>ガンダ語</translation>
    </message>
    <message>
        <source>Lingala</source>
        <translation>リンガラ語</translation>
    </message>
    <message>
        <source>Lao</source>
        <translation>ラオ語</translation>
    </message>
    <message>
        <source>Lithuanian</source>
        <translation>リトアニア語</translation>
    </message>
    <message>
        <source>Latvian</source>
        <translation>ラトビア語</translation>
    </message>
    <message>
        <source>Malagasy</source>
        <translation>マダガスカル語</translation>
    </message>
    <message>
        <source>Maori</source>
        <translation>マオリ語</translation>
    </message>
    <message>
        <source>Macedonian</source>
        <translation>マケドニア語</translation>
    </message>
    <message>
        <source>Malayalam</source>
        <translation>マラヤーラム語</translation>
    </message>
    <message>
        <source>Mongolian</source>
        <translation>モンゴル語</translation>
    </message>
    <message>
        <source>Marathi</source>
        <translation>マラーティー語</translation>
    </message>
    <message>
        <source>Malay</source>
        <translation>マレー語</translation>
    </message>
    <message>
        <source>Maltese</source>
        <translation>マルタ語</translation>
    </message>
    <message>
        <source>Burmese</source>
        <translation>ビルマ語</translation>
    </message>
    <message>
        <source>Nepali</source>
        <translation>ネパール語</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>オランダ語</translation>
    </message>
    <message>
        <source>Norwegian Nynorsk</source>
        <translation>ノルウェー語（ニーノシュク）</translation>
    </message>
    <message>
        <source>Norwegian</source>
        <translation>ノルウェー語</translation>
    </message>
    <message>
        <source>Northern Sotho</source>
        <translation>北ソト語</translation>
    </message>
    <message>
        <source>Occitan</source>
        <translation>オック語</translation>
    </message>
    <message>
        <source>Odia</source>
        <translation>オディア語</translation>
    </message>
    <message>
        <source>Punjabi</source>
        <translation>パンジャブ語</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>ポーランド語</translation>
    </message>
    <message>
        <source>Pashto</source>
        <translation>パシュトー語</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>ポルトガル語</translation>
    </message>
    <message>
        <source>Romanian</source>
        <translation>ルーマニア語</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>ロシア語</translation>
    </message>
    <message>
        <source>Sanskrit</source>
        <translation>サンスクリット語</translation>
    </message>
    <message>
        <source>Sindhi</source>
        <translation>シンド語</translation>
    </message>
    <message>
        <source>Sinhala</source>
        <translation>シンハラ語</translation>
    </message>
    <message>
        <source>Slovak</source>
        <translation>スロバキア語</translation>
    </message>
    <message>
        <source>Slovenian</source>
        <translation>スロベニア語</translation>
    </message>
    <message>
        <source>Shona</source>
        <translation>ショナ語</translation>
    </message>
    <message>
        <source>Somali</source>
        <translation>ソマリ語</translation>
    </message>
    <message>
        <source>Albanian</source>
        <translation>アルバニア語</translation>
    </message>
    <message>
        <source>Serbian</source>
        <translation>セルビア語</translation>
    </message>
    <message>
        <source>Swati</source>
        <translation>スワティ語</translation>
    </message>
    <message>
        <source>Sundanese</source>
        <translation>スンダ語</translation>
    </message>
    <message>
        <source>Swedish</source>
        <translation>スウェーデン語</translation>
    </message>
    <message>
        <source>Swahili</source>
        <translation>スワヒリ語</translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation>タミル語</translation>
    </message>
    <message>
        <source>Telugu</source>
        <translation>テルグ語</translation>
    </message>
    <message>
        <source>Tajik</source>
        <translation>タジク語</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>タイ語</translation>
    </message>
    <message>
        <source>Turkmen</source>
        <translation>トルクメン語</translation>
    </message>
    <message>
        <source>Tagalog</source>
        <translation>タガログ語</translation>
    </message>
    <message>
        <source>Tswana</source>
        <translation>ツワナ語</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>トルコ語</translation>
    </message>
    <message>
        <source>Tatar</source>
        <translation>タタール語</translation>
    </message>
    <message>
        <source>Ukrainian</source>
        <translation>ウクライナ語</translation>
    </message>
    <message>
        <source>Urdu</source>
        <translation>ウルドゥー語</translation>
    </message>
    <message>
        <source>Uzbek</source>
        <translation>ウズベク語</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>ベトナム語</translation>
    </message>
    <message>
        <source>Wolof</source>
        <translation>ウォロフ語</translation>
    </message>
    <message>
        <source>Xhosa</source>
        <translation>コサ語</translation>
    </message>
    <message>
        <source>Yiddish</source>
        <translation>イディッシュ語</translation>
    </message>
    <message>
        <source>Yoruba</source>
        <translation>ヨルバ語</translation>
    </message>
    <message>
        <source>Cantonese</source>
        <translation>広東語</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中国語</translation>
    </message>
    <message>
        <source>Chinese (Simplified)</source>
        <translation>中国語（簡体字）</translation>
    </message>
    <message>
        <source>Chinese (Traditional)</source>
        <translation>中国語（繁体字）</translation>
    </message>
    <message>
        <source>Zulu</source>
        <translation>ズールー語</translation>
    </message>
</context>
<context>
    <name>LanguageAdder</name>
    <message>
        <source>Language of scans</source>
        <translation>スキャンの言語</translation>
    </message>
    <message>
        <source>Choose a language</source>
        <translation>言語を選択</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>インストール</translation>
    </message>
    <message>
        <source>Install the language</source>
        <translation>言語をインストール</translation>
    </message>
    <message>
        <source>Each is downloaded when a page needs it, under the Apache-2.0 licence.</source>
        <translation>各言語のデータは、ページの読み取りに必要になったときにダウンロードされます（Apache-2.0ライセンス）。</translation>
    </message>
    <message>
        <source>On this computer already: {languages}</source>
        <translation>このコンピューターにある言語：{languages}</translation>
    </message>
</context>
<context>
    <name>LanguageList</name>
    <message>
        <source>Search languages</source>
        <translation>言語を検索</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>No such language</source>
        <translation>該当する言語はありません</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使った言語</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>すべての言語</translation>
    </message>
</context>
<context>
    <name>LanguageRow</name>
    <message>
        <source>The language changes when the window is opened again.</source>
        <translation>言語は、ウィンドウを開き直すと切り替わります。</translation>
    </message>
    <message>
        <source>Reopen now</source>
        <translation>今すぐ切り替え</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>システムと同じ</translation>
    </message>
    <message>
        <source>Every language but English is machine-written.</source>
        <translation>英語以外の表示は機械による翻訳です。</translation>
    </message>
    <message>
        <source>Language of this window</source>
        <translation>表示言語</translation>
    </message>
</context>
<context>
    <name>LibraryPage</name>
    <message>
        <source>Search names and text</source>
        <translation>名前とテキストを検索</translation>
    </message>
    <message>
        <source>Corrected work and live sessions stay until you delete them. Other text is forgotten once the files written from it are gone.</source>
        <translation>修正した作業とライブセッションは、削除するまで残ります。それ以外のテキストは、書き出したファイルがなくなると消去されます。</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>まだ何もありません</translation>
    </message>
    <message>
        <source>Transcripts, translated documents and live sessions gather here.</source>
        <translation>文字起こし、翻訳した文書、ライブセッションがここに集まります。</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>サンプルでお試し</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>{count} found</source>
        <translation>{count}件</translation>
    </message>
    <message>
        <source>{count} in all</source>
        <translation>全{count}件</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>該当なし</translation>
    </message>
</context>
<context>
    <name>LineCommands</name>
    <message>
        <source>Split at the cursor</source>
        <translation>カーソル位置で分割</translation>
    </message>
    <message>
        <source>Merge lines</source>
        <translation>行を結合</translation>
    </message>
    <message>
        <source>Insert a line below</source>
        <translation>下に行を挿入</translation>
    </message>
    <message>
        <source>Insert a line above</source>
        <translation>上に行を挿入</translation>
    </message>
    <message>
        <source>Delete lines</source>
        <translation>行を削除</translation>
    </message>
    <message>
        <source>Copy as a quote</source>
        <translation>引用としてコピー</translation>
    </message>
    <message>
        <source>Put the cursor where the new line should begin, and split.</source>
        <translation>新しい行を始める位置にカーソルを置いてから、分割してください。</translation>
    </message>
    <message>
        <source>Deleted a line.</source>
        <translation>1行削除しました。</translation>
    </message>
    <message>
        <source>Lines deleted: {count}.</source>
        <translation>{count}行削除しました。</translation>
    </message>
    <message>
        <source>Copied: {text}</source>
        <translation>コピーしました：{text}</translation>
    </message>
</context>
<context>
    <name>LineModel</name>
    <message>
        <source>Doubtful: {words}</source>
        <translation>要確認：{words}</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>字幕</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>End</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>話者</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>文字起こし</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Characters in the widest line</source>
        <translation>最も長い行の文字数（半角換算）</translation>
    </message>
    <message>
        <source>Characters a second</source>
        <translation>1秒あたりの文字数</translation>
    </message>
</context>
<context>
    <name>LineTable</name>
    <message>
        <source>Lines</source>
        <translation>行</translation>
    </message>
</context>
<context>
    <name>Listening</name>
    <message>
        <source>Play or pause</source>
        <translation>再生/一時停止</translation>
    </message>
    <message>
        <source>Play this line</source>
        <translation>この行を再生</translation>
    </message>
    <message>
        <source>Skip back</source>
        <translation>巻き戻し</translation>
    </message>
    <message>
        <source>Skip forward</source>
        <translation>早送り</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>再生速度ダウン</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>再生速度アップ</translation>
    </message>
    <message>
        <source>It cannot be played, but its text can still be corrected.</source>
        <translation>再生はできませんが、テキストは修正できます。</translation>
    </message>
</context>
<context>
    <name>LivePage</name>
    <message>
        <source>Start or stop</source>
        <translation>開始/停止</translation>
    </message>
    <message>
        <source>Earlier sessions</source>
        <translation>過去のセッション</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Look for microphones again</source>
        <translation>マイクを再検索</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>言語を自動検出</translation>
    </message>
    <message>
        <source>Language spoken</source>
        <translation>話す言語</translation>
    </message>
    <message>
        <source>Translate into</source>
        <translation>翻訳先</translation>
    </message>
    <message>
        <source>No translation</source>
        <translation>翻訳なし</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>字幕</translation>
    </message>
    <message>
        <source>Press Start, and what is said appears here.</source>
        <translation>「開始」を押すと、話された内容がここに表示されます。</translation>
    </message>
    <message>
        <source>Keep the sound</source>
        <translation>音声を保存</translation>
    </message>
    <message>
        <source>Record the session, so that you can play it and transcribe it again later</source>
        <translation>セッションを録音して、後で再生や再文字起こしができるようにします</translation>
    </message>
    <message>
        <source>Open in Review</source>
        <translation>校正で開く</translation>
    </message>
    <message>
        <source>Floating captions</source>
        <translation>フローティング字幕</translation>
    </message>
    <message>
        <source>Show the captions above all other windows</source>
        <translation>字幕を他のすべてのウィンドウより手前に表示します</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>再検索</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
</context>
<context>
    <name>Locating</name>
    <message>
        <source>Locate…</source>
        <translation>場所を指定…</translation>
    </message>
    <message>
        <source>Where is {name} now?</source>
        <translation>{name}は現在どこにありますか？</translation>
    </message>
</context>
<context>
    <name>MemoryDialog</name>
    <message>
        <source>Translation memory</source>
        <translation>翻訳メモリ</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search the translation memory</source>
        <translation>翻訳メモリを検索</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>消去…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>エクスポートしました。</translation>
    </message>
    <message>
        <source>Nothing has these words.</source>
        <translation>この語句を含む項目はありません。</translation>
    </message>
    <message>
        <source>Empty. Correct a translation in Review, or import a TMX file.</source>
        <translation>まだ空です。「校正」で訳文を修正するか、TMXファイルをインポートしてください。</translation>
    </message>
    <message>
        <source>Importing {name}…</source>
        <translation>{name}をインポートしています…</translation>
    </message>
    <message>
        <source>The newest {shown} of {total}. Search to find others.</source>
        <translation>{total}件中、最新の{shown}件です。他の項目は検索してください。</translation>
    </message>
    <message>
        <source>Entries: {count}. Double-click one to change it.</source>
        <translation>{count}件あります。ダブルクリックすると変更できます。</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n entries?</source>
        <translation>
            <numerusform>%n件の項目を削除しますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete this entry?</source>
        <translation>この項目を削除しますか？</translation>
    </message>
    <message>
        <source>Delete them</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Clear the whole translation memory?</source>
        <translation>翻訳メモリをすべて消去しますか？</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>This cannot be undone. Your corrected files stay as they are.</source>
        <translation>この操作は元に戻せません。修正済みのファイルはそのまま残ります。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Translation memories (*.tmx *.TMX);;All files (*)</source>
        <translation>翻訳メモリ (*.tmx *.TMX);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Translation memories (*.tmx)</source>
        <translation>翻訳メモリ (*.tmx)</translation>
    </message>
    <message>
        <source>Added: {added}. Known already: {known}.</source>
        <translation>{added}件追加しました。{known}件は登録済みでした。</translation>
    </message>
</context>
<context>
    <name>MemoryModel</name>
    <message>
        <source>Original</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>訳文</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>更新日</translation>
    </message>
    <message>
        <source>A newer translation of this sentence is used instead.</source>
        <translation>この文には、より新しい訳文が使用されます。</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>置換済み</translation>
    </message>
</context>
<context>
    <name>MemoryRow</name>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>A sentence that you corrected or confirmed is used when it comes again.</source>
        <translation>修正または確認した文は、同じ文が出てきたときに再利用されます。</translation>
    </message>
    <message>
        <source>Remember my corrections</source>
        <translation>修正内容を記憶</translation>
    </message>
</context>
<context>
    <name>MemoryTable</name>
    <message>
        <source>Entries</source>
        <translation>項目</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Open Files…</source>
        <translation>ファイルを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>フォルダーを開く(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Watch a Folder…</source>
        <translation>フォルダーを監視(&amp;W)…</translation>
    </message>
    <message>
        <source>Try the &amp;Sample</source>
        <translation>サンプルでお試し(&amp;S)</translation>
    </message>
    <message>
        <source>Se&amp;ttings</source>
        <translation>設定(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>ウィンドウを閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直し(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>キーボードショートカット(&amp;K)</translation>
    </message>
    <message>
        <source>Show the &amp;Log</source>
        <translation>ログを表示(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;About Tolka</source>
        <translation>Tolkaについて(&amp;A)</translation>
    </message>
</context>
<context>
    <name>ModelChoice</name>
    <message>
        <source>Tolka works with models that stay on this computer. Choose which to use:</source>
        <translation>Tolkaは、このコンピューターに保存したモデルで動作します。使用するモデルを選択してください。</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>後で</translation>
    </message>
    <message>
        <source>For turning speech into text</source>
        <translation>文字起こし用</translation>
    </message>
    <message>
        <source>For translating</source>
        <translation>翻訳用</translation>
    </message>
    <message>
        <source>For summaries</source>
        <translation>要約用</translation>
    </message>
    <message>
        <source>For telling speakers apart</source>
        <translation>話者の識別用</translation>
    </message>
    <message>
        <source>For reading scans and photos</source>
        <translation>スキャンや写真の読み取り用</translation>
    </message>
    <message>
        <source>Recommended for {language}</source>
        <translation>{language}におすすめ</translation>
    </message>
    <message>
        <source>Leave out for now</source>
        <translation>今回は省略</translation>
    </message>
    <message>
        <source>“Retry” adds it later</source>
        <translation>後から「再試行」で追加できます</translation>
    </message>
    <message>
        <source>Already installed</source>
        <translation>インストール済み</translation>
    </message>
    <message>
        <source>Download it</source>
        <translation>ダウンロード</translation>
    </message>
    <message>
        <source>{licence} licence</source>
        <translation>{licence}ライセンス</translation>
    </message>
    <message>
        <source>This can be done without a download</source>
        <translation>ダウンロードなしで実行できます</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>ダウンロード</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続行</translation>
    </message>
</context>
<context>
    <name>ModelRow</name>
    <message>
        <source>Install</source>
        <translation>インストール</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>インストール済み</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>破損</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>検査</translation>
    </message>
    <message>
        <source>{size} on disk</source>
        <translation>使用容量 {size}</translation>
    </message>
    <message>
        <source>{size} to download</source>
        <translation>ダウンロード {size}</translation>
    </message>
    <message>
        <source>{licence} licence</source>
        <translation>{licence}ライセンス</translation>
    </message>
    <message>
        <source>Recommended for {language}</source>
        <translation>{language}におすすめ</translation>
    </message>
    <message>
        <source>Install again</source>
        <translation>再インストール</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>検査しています…</translation>
    </message>
    <message>
        <source>Its files are intact, and it passed its test.</source>
        <translation>ファイルに問題はなく、テストにも合格しました。</translation>
    </message>
    <message>
        <source>It can be downloaded again.</source>
        <translation>後でダウンロードし直すことができます。</translation>
    </message>
    <message>
        <source>Remove the model {name}?</source>
        <translation>モデル{name}を削除しますか？</translation>
    </message>
    <message>
        <source>To use it again, you will have to import it again.</source>
        <translation>再び使用するには、インポートし直す必要があります。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>削除しています…</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>Quickest</source>
        <translation>最速</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>高速</translation>
    </message>
    <message>
        <source>Most languages</source>
        <translation>多言語</translation>
    </message>
    <message>
        <source>Very accurate, but slow</source>
        <translation>高精度（低速）</translation>
    </message>
    <message>
        <source>Most accurate</source>
        <translation>最高精度</translation>
    </message>
    <message>
        <source>From English only</source>
        <translation>英語からのみ</translation>
    </message>
    <message>
        <source>{quality} ({name})</source>
        <translation>{quality}（{name}）</translation>
    </message>
    <message>
        <source>Language for scans ({name})</source>
        <translation>スキャン用の言語（{name}）</translation>
    </message>
    <message>
        <source>Model “{name}”</source>
        <translation>モデル「{name}」</translation>
    </message>
    <message>
        <source>The smallest, and it makes the most mistakes</source>
        <translation>最も小さく、誤りは最も多くなります</translation>
    </message>
    <message>
        <source>Good for clear speech, and less so for noise</source>
        <translation>明瞭な音声に向き、雑音はやや苦手です</translation>
    </message>
    <message>
        <source>Accurate, and knows about 100 languages</source>
        <translation>精度が高く、約100言語に対応します</translation>
    </message>
    <message>
        <source>Knows about 100 languages</source>
        <translation>約100言語に対応します</translation>
    </message>
    <message>
        <source>Fast too, but only for 25 European languages</source>
        <translation>速度も優れていますが、ヨーロッパの25言語専用です</translation>
    </message>
    <message>
        <source>Translates between 100 languages</source>
        <translation>100言語の間で翻訳します</translation>
    </message>
    <message>
        <source>Translates English into German, French and Romanian</source>
        <translation>英語をドイツ語、フランス語、ルーマニア語に翻訳します</translation>
    </message>
    <message>
        <source>Writes a short summary of a long text</source>
        <translation>長いテキストを短く要約します</translation>
    </message>
    <message>
        <source>Tells who says what</source>
        <translation>誰の発言かを識別します</translation>
    </message>
    <message>
        <source>Script and orientation</source>
        <translation>文字の種類と向き</translation>
    </message>
    <message>
        <source>Serbian (Cyrillic)</source>
        <translation>セルビア語（キリル文字）</translation>
    </message>
    <message>
        <source>Serbian (Latin)</source>
        <translation>セルビア語（ラテン文字）</translation>
    </message>
    <message>
        <source>Speech model ({name})</source>
        <translation>音声モデル（{name}）</translation>
    </message>
    <message>
        <source>Translator ({name})</source>
        <translation>翻訳モデル（{name}）</translation>
    </message>
    <message>
        <source>Summariser ({name})</source>
        <translation>要約モデル（{name}）</translation>
    </message>
    <message>
        <source>Speaker model ({name})</source>
        <translation>話者モデル（{name}）</translation>
    </message>
</context>
<context>
    <name>ModelsPage</name>
    <message>
        <source>Import…</source>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>Save for another computer…</source>
        <translation>別のコンピューター用に保存…</translation>
    </message>
    <message>
        <source>Puts the installed models into one file, to import there</source>
        <translation>インストール済みのモデルを、移行先でインポートできる1つのファイルにまとめます</translation>
    </message>
    <message>
        <source>Models do Tolka&apos;s work. Each is downloaded when it is first needed.</source>
        <translation>Tolkaの処理はモデルが行います。各モデルは、初めて必要になったときにダウンロードされます。</translation>
    </message>
    <message>
        <source>{size} on disk</source>
        <translation>使用容量 {size}</translation>
    </message>
    <message>
        <source>Speech into text</source>
        <translation>文字起こし</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>話者</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>翻訳</translation>
    </message>
    <message>
        <source>Summaries</source>
        <translation>要約</translation>
    </message>
    <message>
        <source>Languages of scans and photos</source>
        <translation>スキャンと写真の言語</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>破損</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>変更…</translation>
    </message>
    <message>
        <source>It is used whenever it is needed.</source>
        <translation>必要なときに自動的に使用されます。</translation>
    </message>
    <message>
        <source>Choose “Use” beside it to work with it.</source>
        <translation>このモデルを使うには、横の「使用」を選択してください。</translation>
    </message>
    <message>
        <source>Imported.</source>
        <translation>インポートしました。</translation>
    </message>
    <message>
        <source>Save the models for another computer</source>
        <translation>モデルを別のコンピューター用に保存</translation>
    </message>
    <message>
        <source>Saving the models…</source>
        <translation>モデルを保存しています…</translation>
    </message>
    <message>
        <source>On the other computer, choose “Import” on this page.</source>
        <translation>移行先のコンピューターで、このページの「インポート」を選択してください。</translation>
    </message>
    <message>
        <source>The models are saved in one file.</source>
        <translation>モデルを1つのファイルに保存しました。</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>フォルダーで表示</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Name this session</source>
        <translation>セッション名を入力</translation>
    </message>
    <message>
        <source>Name of the session</source>
        <translation>セッション名</translation>
    </message>
</context>
<context>
    <name>OptionsDialog</name>
    <message>
        <source>More options</source>
        <translation>詳細オプション</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>既定</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>自動検出</translation>
    </message>
    <message>
        <source>PDF with the same layout</source>
        <translation>同じレイアウトのPDF</translation>
    </message>
    <message>
        <source>Word file</source>
        <translation>Wordファイル</translation>
    </message>
    <message>
        <source>PDFs and scans</source>
        <translation>PDFとスキャン</translation>
    </message>
    <message>
        <source>The kind of file that their translation is saved as.</source>
        <translation>翻訳を保存するファイルの種類です。</translation>
    </message>
    <message>
        <source>Pictures in folders</source>
        <translation>フォルダー内の画像</translation>
    </message>
    <message>
        <source>Also read the text in a folder&apos;s scans and photos.</source>
        <translation>フォルダー内のスキャンや写真の文字も読み取ります。</translation>
    </message>
    <message>
        <source>Both languages</source>
        <translation>対訳</translation>
    </message>
    <message>
        <source>Keep the original beside its translation.</source>
        <translation>原文を訳文と並べて残します。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>要約</translation>
    </message>
    <message>
        <source>Also write a machine-made summary of each file.</source>
        <translation>各ファイルの要約も自動生成します。</translation>
    </message>
    <message>
        <source>Subtitled copy</source>
        <translation>字幕付きコピー</translation>
    </message>
    <message>
        <source>Also copy each video, with a subtitle track for each language.</source>
        <translation>各動画について、言語ごとの字幕トラックを付けたコピーも作成します。</translation>
    </message>
    <message>
        <source>Straight into English</source>
        <translation>直接英語に変換</translation>
    </message>
    <message>
        <source>Write an English transcript, whatever language is spoken.</source>
        <translation>話されている言語にかかわらず、英語で文字起こしします。</translation>
    </message>
    <message>
        <source>Words to expect</source>
        <translation>予想される語句</translation>
    </message>
    <message>
        <source>Names and spellings in a recording.</source>
        <translation>録音に出てくる名前や表記です。</translation>
    </message>
    <message>
        <source>Audio track</source>
        <translation>音声トラック</translation>
    </message>
    <message>
        <source>For a video that has several.</source>
        <translation>トラックが複数ある動画で指定します。</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>For text that comes out garbled.</source>
        <translation>文字化けする場合に指定します。</translation>
    </message>
    <message>
        <source>These apply to the files that you add or retry next.</source>
        <translation>次に追加または再試行するファイルに適用されます。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>Tolka captions</source>
        <translation>Tolkaの字幕</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>字幕</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>訳文</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Original and translation</source>
        <translation>原文と訳文</translation>
    </message>
    <message>
        <source>Original only</source>
        <translation>原文のみ</translation>
    </message>
    <message>
        <source>Translation only</source>
        <translation>訳文のみ</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>文字を縮小</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>文字を拡大</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>PagePanel</name>
    <message>
        <source>Original</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>訳文</translation>
    </message>
    <message>
        <source>Page {number} of {count}</source>
        <translation>{number} / {count}ページ</translation>
    </message>
    <message>
        <source>This does not fit, so a note holds all of it. A shorter wording may fit.</source>
        <translation>収まりきらないため、全文は注釈に入れてあります。短い表現にすると収まる場合があります。</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>ライブ</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>校正</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Picture</source>
        <translation>映像</translation>
    </message>
</context>
<context>
    <name>PictureReader</name>
    <message>
        <source>Recognising the text</source>
        <translation>文字を認識しています</translation>
    </message>
    <message>
        <source>Handwriting and blurred print cannot be read.</source>
        <translation>手書き文字や不鮮明な活字は読み取れません。</translation>
    </message>
    <message>
        <source>No text was found in the picture.</source>
        <translation>画像に文字が見つかりませんでした。</translation>
    </message>
    <message>
        <source>Check the marked words against the picture</source>
        <translation>印の付いた語を画像と照らし合わせてください</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>line {number}</source>
        <translation>{number}行目</translation>
    </message>
    <message>
        <source>page {number}</source>
        <translation>{number}ページ</translation>
    </message>
    <message>
        <source>paragraph {number}</source>
        <translation>段落{number}</translation>
    </message>
    <message>
        <source>slide {number}</source>
        <translation>スライド{number}</translation>
    </message>
    <message>
        <source>body</source>
        <translation>本文</translation>
    </message>
    <message>
        <source>bookmark</source>
        <translation>ブックマーク</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>comment</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>cross-reference</source>
        <translation>相互参照</translation>
    </message>
    <message>
        <source>diagram</source>
        <translation>図表</translation>
    </message>
    <message>
        <source>drawing</source>
        <translation>図形</translation>
    </message>
    <message>
        <source>embedded object</source>
        <translation>埋め込みオブジェクト</translation>
    </message>
    <message>
        <source>endnotes</source>
        <translation>文末脚注</translation>
    </message>
    <message>
        <source>footer</source>
        <translation>フッター</translation>
    </message>
    <message>
        <source>footnotes</source>
        <translation>脚注</translation>
    </message>
    <message>
        <source>form</source>
        <translation>フォーム</translation>
    </message>
    <message>
        <source>header</source>
        <translation>ヘッダー</translation>
    </message>
    <message>
        <source>header or footer</source>
        <translation>ヘッダーまたはフッター</translation>
    </message>
    <message>
        <source>input hint</source>
        <translation>入力時のヒント</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>ノート</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>picture description</source>
        <translation>画像の説明</translation>
    </message>
    <message>
        <source>print header</source>
        <translation>印刷用ヘッダー</translation>
    </message>
    <message>
        <source>section name</source>
        <translation>セクション名</translation>
    </message>
    <message>
        <source>slide layout</source>
        <translation>スライドのレイアウト</translation>
    </message>
    <message>
        <source>table of contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>title</source>
        <translation>タイトル</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Position in seconds</source>
        <translation>再生位置（秒）</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>再生速度</translation>
    </message>
    <message>
        <source>Skip back</source>
        <translation>巻き戻し</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Text so far</source>
        <translation>ここまでのテキスト</translation>
    </message>
    <message>
        <source>Heard so far in {name}</source>
        <translation>{name}でここまでに聞き取った内容</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Getting ready…</source>
        <translation>準備しています…</translation>
    </message>
    <message>
        <source>Transcribing</source>
        <translation>文字起こし中</translation>
    </message>
    <message>
        <source>Telling the speakers apart</source>
        <translation>話者を識別中</translation>
    </message>
    <message>
        <source>Recognising the text</source>
        <translation>文字を認識しています</translation>
    </message>
    <message>
        <source>Translating</source>
        <translation>翻訳中</translation>
    </message>
    <message>
        <source>Waiting for another Tolka that is installing: {model}</source>
        <translation>別のTolkaによるインストールを待機中：{model}</translation>
    </message>
    <message>
        <source>Downloading: {model}</source>
        <translation>ダウンロード中：{model}</translation>
    </message>
    <message>
        <source>The server is busy, and has asked Tolka to wait</source>
        <translation>サーバーが混雑しており、待機を求められています</translation>
    </message>
    <message>
        <source>Preparing for this computer: {model}</source>
        <translation>このコンピューター用に準備中：{model}</translation>
    </message>
    <message>
        <source>Testing: {model}</source>
        <translation>テスト中：{model}</translation>
    </message>
    <message>
        <source>Laying out the pages</source>
        <translation>ページをレイアウト中</translation>
    </message>
    <message>
        <source>Summarising</source>
        <translation>要約中</translation>
    </message>
    <message>
        <source>Copying the video with its subtitles</source>
        <translation>字幕付きで動画をコピー中</translation>
    </message>
    <message>
        <source>Comparing the subtitles with the speech</source>
        <translation>字幕と発話を照合中</translation>
    </message>
    <message>
        <source>{done} of {total}</source>
        <translation>{done} / {total}</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation>{percent}%</translation>
    </message>
    <message>
        <source>about {s} s left</source>
        <translation>残り約{s}秒</translation>
    </message>
    <message>
        <source>about {h} h {m} min left</source>
        <translation>残り約{h}時間{m}分</translation>
    </message>
    <message>
        <source>about {m} min left</source>
        <translation>残り約{m}分</translation>
    </message>
</context>
<context>
    <name>ProgressStrip</name>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>停止しています…</translation>
    </message>
</context>
<context>
    <name>QueuePanel</name>
    <message>
        <source>Cancel all</source>
        <translation>すべてキャンセル</translation>
    </message>
    <message>
        <source>Clear finished</source>
        <translation>完了分をクリア</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <translation>{total}件中{done}件完了</translation>
    </message>
    <message>
        <source>{count} partly done</source>
        <translation>{count}件一部完了</translation>
    </message>
    <message>
        <source>{count} failed</source>
        <translation>{count}件失敗</translation>
    </message>
</context>
<context>
    <name>QueueRunner</name>
    <message>
        <source>Its glossary has been deleted, so it is done without one.</source>
        <translation>用語集が削除されたため、用語集なしで処理します。</translation>
    </message>
</context>
<context>
    <name>QueueView</name>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Live session, {date}</source>
        <translation>ライブセッション（{date}）</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Saving…</source>
        <translation>保存しています…</translation>
    </message>
    <message>
        <source>Nothing to review yet</source>
        <translation>校正するものはまだありません</translation>
    </message>
    <message>
        <source>When a file is done, open it here to listen, search and correct it.</source>
        <translation>処理が終わったファイルをここで開くと、再生、検索、修正ができます。</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>サンプルでお試し</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直し</translation>
    </message>
    <message>
        <source>Translation to show</source>
        <translation>表示する訳文</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>要約</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>話者</translation>
    </message>
    <message>
        <source>The text of {name} is no longer stored.</source>
        <translation>{name}のテキストはもう保存されていません。</translation>
    </message>
    <message>
        <source>To review it, choose “Start over” on the Files page.</source>
        <translation>校正するには、「ファイル」ページで「最初からやり直し」を選択してください。</translation>
    </message>
    <message>
        <source>{name} is no longer in {folder}.</source>
        <translation>{name}はもう{folder}にありません。</translation>
    </message>
    <message>
        <source>Its text can still be corrected.</source>
        <translation>テキストは引き続き修正できます。</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>場所を指定…</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存済み</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>{name}として保存済み</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Replace existing files</source>
        <translation>既存ファイルを上書き</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
</context>
<context>
    <name>SavedSessions</name>
    <message>
        <source>Nothing has been saved yet</source>
        <translation>まだ何も保存されていません</translation>
    </message>
    <message>
        <source>Delete this session…</source>
        <translation>このセッションを削除…</translation>
    </message>
    <message>
        <source>Transcript…</source>
        <translation>文字起こし…</translation>
    </message>
    <message>
        <source>Damaged lines are left out: {count}.</source>
        <translation>破損した{count}行は除外しました。</translation>
    </message>
    <message>
        <source>What is left of them is in {path}.</source>
        <translation>その残りのデータは{path}にあります。</translation>
    </message>
    <message>
        <source>Translation into {language}…</source>
        <translation>{language}訳…</translation>
    </message>
    <message>
        <source>Transcript with {language}…</source>
        <translation>文字起こしと{language}訳…</translation>
    </message>
    <message>
        <source>Sound (*.wav)</source>
        <translation>音声 (*.wav)</translation>
    </message>
    <message>
        <source>Sound…</source>
        <translation>音声…</translation>
    </message>
    <message>
        <source>Plain text (*.txt)</source>
        <translation>プレーンテキスト (*.txt)</translation>
    </message>
    <message>
        <source>Word document (*.docx)</source>
        <translation>Word文書 (*.docx)</translation>
    </message>
    <message>
        <source>SubRip subtitles (*.srt)</source>
        <translation>SubRip字幕 (*.srt)</translation>
    </message>
    <message>
        <source>WebVTT subtitles (*.vtt)</source>
        <translation>WebVTT字幕 (*.vtt)</translation>
    </message>
    <message>
        <source>JSON with word times (*.json)</source>
        <translation>単語の時刻付きJSON (*.json)</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>エクスポートしました。</translation>
    </message>
    <message>
        <source>Delete the session “{name}”?</source>
        <translation>セッション「{name}」を削除しますか？</translation>
    </message>
    <message>
        <source>Its text, its corrections and any sound kept with it cannot be brought back.</source>
        <translation>テキスト、修正内容、一緒に保存した音声は元に戻せません。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>Other wordings</source>
        <translation>別の表現</translation>
    </message>
    <message>
        <source>Remember this sentence</source>
        <translation>この文を記憶</translation>
    </message>
    <message>
        <source>There is no translation here to remember.</source>
        <translation>ここには記憶する訳文がありません。</translation>
    </message>
    <message>
        <source>It is in the translation memory.</source>
        <translation>翻訳メモリに登録されています。</translation>
    </message>
</context>
<context>
    <name>SessionBar</name>
    <message>
        <source>Transcribe all again</source>
        <translation>すべて再文字起こし</translation>
    </message>
    <message>
        <source>The sound of this session was in {path}, which has been moved or changed.</source>
        <translation>このセッションの音声は {path} にありましたが、移動または変更されています。</translation>
    </message>
    <message>
        <source>The sound of this session was not kept, so it cannot be played.</source>
        <translation>このセッションの音声は保存されていないため、再生できません。</translation>
    </message>
    <message>
        <source>Transcribed again with {model}.</source>
        <translation>{model}で文字起こしし直しました。</translation>
    </message>
    <message>
        <source>These are the live captions. A slower model can make fewer errors.</source>
        <translation>これはライブ字幕です。時間のかかるモデルを使うと、誤りが減る場合があります。</translation>
    </message>
    <message>
        <source>{model} (recommended)</source>
        <translation>{model}（おすすめ）</translation>
    </message>
    <message>
        <source>Download: {size}</source>
        <translation>ダウンロード：{size}</translation>
    </message>
    <message>
        <source>Transcribe this session again?</source>
        <translation>このセッションを文字起こしし直しますか？</translation>
    </message>
    <message>
        <source>The new text starts without your corrections. The corrected text is kept: “Versions” in the Library brings it back.</source>
        <translation>新しいテキストには修正内容が反映されません。修正済みのテキストは保存され、「ライブラリ」の「バージョン」で復元できます。</translation>
    </message>
    <message>
        <source>Transcribe again</source>
        <translation>再文字起こし</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>The earlier text is kept: “Versions” in the Library brings it back.</source>
        <translation>以前のテキストは保存され、「ライブラリ」の「バージョン」で復元できます。</translation>
    </message>
    <message>
        <source>The live session has been transcribed again.</source>
        <translation>ライブセッションを文字起こしし直しました。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Glossaries</source>
        <translation>用語集</translation>
    </message>
    <message>
        <source>Translation memory</source>
        <translation>翻訳メモリ</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>字幕</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>プライバシー</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外観</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>詳細設定</translation>
    </message>
    <message>
        <source>Accurate</source>
        <translation>精度優先</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>速度優先</translation>
    </message>
    <message>
        <source>Speech model</source>
        <translation>音声モデル</translation>
    </message>
    <message>
        <source>Live captions model</source>
        <translation>ライブ字幕のモデル</translation>
    </message>
    <message>
        <source>Translation model</source>
        <translation>翻訳モデル</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>品質</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Turns recordings into text. The Models page describes each one.</source>
        <translation>録音をテキストに変換します。各モデルの説明は「モデル」ページにあります。</translation>
    </message>
    <message>
        <source>Choose a quicker one if captions fall behind.</source>
        <translation>字幕が遅れる場合は、より高速なものを選択してください。</translation>
    </message>
    <message>
        <source>For files, typed text and live captions.</source>
        <translation>ファイル、入力したテキスト、ライブ字幕に使用します。</translation>
    </message>
    <message>
        <source>“Fast” takes less time, and makes a few more mistakes.</source>
        <translation>「速度優先」では時間が短くなり、誤りが少し増えます。</translation>
    </message>
    <message>
        <source>{model} (not downloaded)</source>
        <translation>{model}（未ダウンロード）</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Save results in</source>
        <translation>結果の保存先</translation>
    </message>
    <message>
        <source>Transcript formats</source>
        <translation>文字起こしの形式</translation>
    </message>
    <message>
        <source>Documents keep their own format.</source>
        <translation>文書は元の形式のまま保存されます。</translation>
    </message>
    <message>
        <source>The folder of each original</source>
        <translation>元のファイルと同じフォルダー</translation>
    </message>
    <message>
        <source>A transcript needs at least one format.</source>
        <translation>文字起こしの形式は1つ以上必要です。</translation>
    </message>
    <message>
        <source>Characters in a line</source>
        <translation>1行の文字数（半角換算）</translation>
    </message>
    <message>
        <source>Lines in a subtitle</source>
        <translation>字幕1枚の行数</translation>
    </message>
    <message>
        <source>Longest time on screen, in seconds</source>
        <translation>最長表示時間（秒）</translation>
    </message>
    <message>
        <source>Shortest time on screen, in seconds</source>
        <translation>最短表示時間（秒）</translation>
    </message>
    <message>
        <source>By language</source>
        <translation>言語別</translation>
    </message>
    <message>
        <source>Faster subtitles are marked in Review. “By language” means 20, but 9 in Chinese, 7 in Japanese and 12 in Korean.</source>
        <translation>これより速い字幕には「校正」で印が付きます。「言語別」は通常20で、中国語は9、日本語は7、韓国語は12です。</translation>
    </message>
    <message>
        <source>Take the first guess</source>
        <translation>最初の候補を採用</translation>
    </message>
    <message>
        <source>Compare several guesses</source>
        <translation>複数の候補を比較</translation>
    </message>
    <message>
        <source>Avoid repeating words</source>
        <translation>語の繰り返しを回避</translation>
    </message>
    <message>
        <source>How speech is worked out</source>
        <translation>音声の認識方法</translation>
    </message>
    <message>
        <source>“Automatic” goes by “Quality”, and suits nearly every recording.</source>
        <translation>「自動」は「品質」の設定に従い、ほぼすべての録音に適しています。</translation>
    </message>
    <message>
        <source>Do the work on</source>
        <translation>処理に使う装置</translation>
    </message>
    <message>
        <source>Processor cores to use</source>
        <translation>使用するプロセッサーのコア数</translation>
    </message>
    <message>
        <source>Reading speed, in characters a second</source>
        <translation>読む速さ（1秒あたりの文字数）</translation>
    </message>
    <message>
        <source>Work offline</source>
        <translation>オフラインで作業</translation>
    </message>
    <message>
        <source>Tolka connects only to download models. This forbids even that.</source>
        <translation>Tolkaが通信するのはモデルのダウンロード時のみです。この設定はそれも禁止します。</translation>
    </message>
    <message>
        <source>Never connect</source>
        <translation>接続を禁止</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>システムと同じ</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>プロセッサー</translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation>グラフィックスカード</translation>
    </message>
    <message>
        <source>NVIDIA graphics card, for translation</source>
        <translation>NVIDIAグラフィックスカード（翻訳用）</translation>
    </message>
    <message>
        <source>Takes effect when Tolka next starts.</source>
        <translation>次回のTolkaの起動時に反映されます。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
</context>
<context>
    <name>SettingsStore</name>
    <message>
        <source>The settings were saved by a newer version of Tolka.</source>
        <translation>設定は、より新しいバージョンのTolkaで保存されています。</translation>
    </message>
    <message>
        <source>The settings could not be read ({reason}).</source>
        <translation>設定を読み取れませんでした（{reason}）。</translation>
    </message>
    <message>
        <source>The settings have no version number.</source>
        <translation>設定にバージョン番号がありません。</translation>
    </message>
    <message>
        <source>The defaults are in use. The old file is kept as {path}.</source>
        <translation>既定の設定を使用しています。以前のファイルは{path}として残してあります。</translation>
    </message>
    <message>
        <source>The settings cannot be saved: {reason}.</source>
        <translation>設定を保存できません：{reason}。</translation>
    </message>
    <message>
        <source>Check that the disk has room and that you may write to {path}.</source>
        <translation>ディスクの空き容量と、{path}への書き込み権限を確認してください。</translation>
    </message>
</context>
<context>
    <name>ShiftDialog</name>
    <message>
        <source>To the playhead</source>
        <translation>再生位置まで</translation>
    </message>
    <message>
        <source>So that the current subtitle starts at the playhead</source>
        <translation>現在の字幕が再生位置から始まるようにします</translation>
    </message>
    <message>
        <source>Below zero, they come earlier.</source>
        <translation>負の値にすると、字幕が早く表示されます。</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Your words stay on this computer.</source>
        <translation>あなたの言葉は、このコンピューターの外に出ません。</translation>
    </message>
</context>
<context>
    <name>SingleInstance</name>
    <message>
        <source>Tolka is already running but does not answer.</source>
        <translation>Tolkaはすでに起動していますが、応答しません。</translation>
    </message>
    <message>
        <source>Close it, or end its process, and start Tolka again.</source>
        <translation>Tolkaを閉じるかプロセスを終了してから、起動し直してください。</translation>
    </message>
</context>
<context>
    <name>SpeakerMenu</name>
    <message>
        <source>Speakers</source>
        <translation>話者</translation>
    </message>
    <message>
        <source>Give to {name}</source>
        <translation>{name}に割り当て</translation>
    </message>
    <message>
        <source>Give to a new speaker…</source>
        <translation>新しい話者に割り当て…</translation>
    </message>
    <message>
        <source>Give to nobody</source>
        <translation>割り当てを解除</translation>
    </message>
    <message>
        <source>Rename {name}…</source>
        <translation>{name}の名前を変更…</translation>
    </message>
    <message>
        <source>{name} into</source>
        <translation>{name}の統合先</translation>
    </message>
    <message>
        <source>Rename {name} in every line</source>
        <translation>すべての行で{name}の名前を変更</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>統合</translation>
    </message>
    <message>
        <source>Find speakers again</source>
        <translation>話者を再識別</translation>
    </message>
    <message>
        <source>Find speakers</source>
        <translation>話者を識別</translation>
    </message>
    <message>
        <source>Who says the selected lines?</source>
        <translation>選択した行は誰の発言ですか？</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>話者</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>Loudness of the input</source>
        <translation>入力の音量</translation>
    </message>
    <message>
        <source>Not listening</source>
        <translation>停止中</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>開始しています…</translation>
    </message>
    <message>
        <source>Listening. Nobody is speaking</source>
        <translation>聞き取り中（発話なし）</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>聞き取り中</translation>
    </message>
    <message>
        <source>No sound. The input is muted, or nothing is playing</source>
        <translation>音がありません。入力がミュートされているか、何も再生されていません</translation>
    </message>
    <message>
        <source>{state}  ·  Captions are {seconds} s behind</source>
        <translation>{state}  ·  字幕が{seconds}秒遅れています</translation>
    </message>
    <message>
        <source>The input has stopped delivering sound</source>
        <translation>入力からの音声が途切れました</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Finishing the last words…</source>
        <translation>最後の発話を処理しています…</translation>
    </message>
</context>
<context>
    <name>StretchDialog</name>
    <message>
        <source>First point</source>
        <translation>1点目</translation>
    </message>
    <message>
        <source>Second point</source>
        <translation>2点目</translation>
    </message>
    <message>
        <source>is at</source>
        <translation>現在の時刻</translation>
    </message>
    <message>
        <source>belongs at</source>
        <translation>正しい時刻</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>取得</translation>
    </message>
    <message>
        <source>For each point, select a subtitle, click on the waveform where it should start, and choose “Take”. Or type the times.</source>
        <translation>各点について、字幕を選択し、波形上で開始させたい位置をクリックして、「取得」を選択してください。時刻を直接入力することもできます。</translation>
    </message>
</context>
<context>
    <name>Suggesting</name>
    <message>
        <source>Other wordings</source>
        <translation>別の表現</translation>
    </message>
</context>
<context>
    <name>SuggestionDelegate</name>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Memory {percent}%</source>
        <translation>翻訳メモリ {percent}%</translation>
    </message>
    <message>
        <source>Was: {words}.</source>
        <translation>変更前：{words}。</translation>
    </message>
    <message>
        <source>Now: {words}.</source>
        <translation>変更後：{words}。</translation>
    </message>
</context>
<context>
    <name>SuggestionPanel</name>
    <message>
        <source>Suggestions</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>Use the suggestion</source>
        <translation>候補を使用</translation>
    </message>
    <message>
        <source>Close suggestions</source>
        <translation>候補を閉じる</translation>
    </message>
    <message>
        <source>Looking for other wordings…</source>
        <translation>別の表現を探しています…</translation>
    </message>
    <message>
        <source>Similar in the translation memory</source>
        <translation>翻訳メモリ内の類似文</translation>
    </message>
    <message>
        <source>Click a wording, or begin the sentence another way.</source>
        <translation>表現をクリックするか、文の書き出しを変えてみてください。</translation>
    </message>
    <message>
        <source>The model has no other wording.</source>
        <translation>モデルからの別の表現はありません。</translation>
    </message>
</context>
<context>
    <name>Task</name>
    <message>
        <source>Something went wrong inside Tolka ({error}).</source>
        <translation>Tolkaの内部で問題が発生しました（{error}）。</translation>
    </message>
    <message>
        <source>Try again. If it keeps happening, report it with the log from the Help menu.</source>
        <translation>もう一度お試しください。繰り返し発生する場合は、「ヘルプ」メニューのログを添えて報告してください。</translation>
    </message>
</context>
<context>
    <name>TextPage</name>
    <message>
        <source>Swap languages</source>
        <translation>言語を入れ替え</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>From</source>
        <translation>元の言語</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>言語を自動検出</translation>
    </message>
    <message>
        <source>Translate into</source>
        <translation>翻訳先</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Type or paste text, or paste a picture</source>
        <translation>テキストを入力するか、テキストや画像を貼り付けてください</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>訳文</translation>
    </message>
    <message>
        <source>Characters: {count}</source>
        <translation>{count}文字</translation>
    </message>
    <message>
        <source>{language} (detected)</source>
        <translation>{language}（自動検出）</translation>
    </message>
    <message>
        <source>Translating…</source>
        <translation>翻訳しています…</translation>
    </message>
    <message>
        <source>The translation model cannot translate the other way.</source>
        <translation>この翻訳モデルは逆方向の翻訳に対応していません。</translation>
    </message>
    <message>
        <source>Waiting for the translation model</source>
        <translation>翻訳モデルを待っています</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
</context>
<context>
    <name>TimingDialog</name>
    <message>
        <source>All subtitles</source>
        <translation>すべての字幕</translation>
    </message>
    <message>
        <source>The selected ones</source>
        <translation>選択した字幕</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動の対象</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>TimingMenu</name>
    <message>
        <source>Timing</source>
        <translation>タイミング</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>ここで開始</translation>
    </message>
    <message>
        <source>End here</source>
        <translation>ここで終了</translation>
    </message>
    <message>
        <source>Fit to the sound</source>
        <translation>音声に同期</translation>
    </message>
    <message>
        <source>A frame back</source>
        <translation>1フレーム前へ</translation>
    </message>
    <message>
        <source>A frame on</source>
        <translation>1フレーム先へ</translation>
    </message>
    <message>
        <source>Shift…</source>
        <translation>時間の移動…</translation>
    </message>
    <message>
        <source>Stretch between two points…</source>
        <translation>2点間で伸縮…</translation>
    </message>
    <message>
        <source>Convert the frame rate…</source>
        <translation>フレームレートを変換…</translation>
    </message>
    <message>
        <source>Give fast subtitles the free time</source>
        <translation>速い字幕を空き時間まで延長</translation>
    </message>
    <message>
        <source>Break the lines automatically</source>
        <translation>自動改行</translation>
    </message>
    <message>
        <source>No subtitle that is too fast has free time beside it.</source>
        <translation>前後に空き時間のある、速すぎる字幕はありません。</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>時間の移動</translation>
    </message>
    <message>
        <source>Stretch between two points</source>
        <translation>2点間で伸縮</translation>
    </message>
    <message>
        <source>Convert the frame rate</source>
        <translation>フレームレートを変換</translation>
    </message>
</context>
<context>
    <name>VideoPanel</name>
    <message>
        <source>Transcript</source>
        <translation>文字起こし</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>字幕</translation>
    </message>
    <message>
        <source>Choose the video…</source>
        <translation>動画を選択…</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>No video has this name</source>
        <translation>同じ名前の動画がありません</translation>
    </message>
    <message>
        <source>{name} lacks your latest changes. Export it again.</source>
        <translation>{name}には最新の変更が反映されていません。エクスポートし直してください。</translation>
    </message>
    <message>
        <source>Choose the video</source>
        <translation>動画を選択</translation>
    </message>
</context>
<context>
    <name>Waveform</name>
    <message>
        <source>Waveform</source>
        <translation>波形</translation>
    </message>
</context>
<context>
    <name>WordDialog</name>
    <message>
        <source>Export to Word</source>
        <translation>Wordにエクスポート</translation>
    </message>
    <message>
        <source>Prose by speaker</source>
        <translation>話者ごとの文章</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Taken from the file. Check it.</source>
        <translation>ファイルから取得した日付です。確認してください。</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>レイアウト</translation>
    </message>
    <message>
        <source>A table has a time every few lines.</source>
        <translation>表には数行ごとに時刻が入ります。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Check that its extension is right, or choose “Text encoding” under “More options”.</source>
        <translation>拡張子が正しいか確認するか、「詳細オプション」で「文字コード」を選択してください。</translation>
    </message>
    <message>
        <source>The text is not UTF-8 and was read as {encoding}. If letters look wrong, choose “Text encoding” under “More options”.</source>
        <translation>テキストはUTF-8ではないため、{encoding}として読み込みました。文字化けする場合は、「詳細オプション」で「文字コード」を選択してください。</translation>
    </message>
    <message>
        <source>Choose “Text encoding” under “More options”.</source>
        <translation>「詳細オプション」で「文字コード」を選択してください。</translation>
    </message>
    <message>
        <source>Use “Replace existing files”, or choose another output folder.</source>
        <translation>「既存ファイルを上書き」を使用するか、別の保存先フォルダーを選択してください。</translation>
    </message>
    <message>
        <source>Choose one with “Translate into”, or ask for “Summary”.</source>
        <translation>「翻訳先」で言語を選択するか、「要約」をオンにしてください。</translation>
    </message>
    <message>
        <source>{name} has several audio tracks ({tracks}), and track {track} was transcribed. Choose another with “Audio track” under “More options”.</source>
        <translation>{name}には音声トラックが複数あり（{tracks}）、トラック{track}を文字起こししました。別のトラックは、「詳細オプション」の「音声トラック」で選択できます。</translation>
    </message>
    <message>
        <source>The Models page shows the other models.</source>
        <translation>他のモデルは「モデル」ページで確認できます。</translation>
    </message>
    <message>
        <source>Choose a translation model in Settings.</source>
        <translation>「設定」で翻訳モデルを選択してください。</translation>
    </message>
    <message>
        <source>Check it on the Models page, and install it again if it is damaged.</source>
        <translation>「モデル」ページで検査し、破損している場合は再インストールしてください。</translation>
    </message>
    <message>
        <source>{remedy} If the language was misjudged, name it with “From”.</source>
        <translation>{remedy}言語の判定が誤っている場合は、「元の言語」で指定してください。</translation>
    </message>
    <message>
        <source>This was done before with other options ({options}), and its text is used as it is. “Start over” on the Files page does it again.</source>
        <translation>以前に別のオプション（{options}）で処理されているため、そのテキストをそのまま使用します。処理し直すには、「ファイル」ページで「最初からやり直し」を選択してください。</translation>
    </message>
    <message>
        <source>Or choose “Word file” under “More options”.</source>
        <translation>または、「詳細オプション」で「Wordファイル」を選択してください。</translation>
    </message>
    <message>
        <source>Switch on “Speakers”.</source>
        <translation>「話者」をオンにしてください。</translation>
    </message>
    <message>
        <source>Choose more formats in Settings.</source>
        <translation>「設定」で形式を追加してください。</translation>
    </message>
    <message>
        <source>Choose another with “Name”.</source>
        <translation>「名前」で別の名前を指定してください。</translation>
    </message>
    <message>
        <source>The Models page shows which are.</source>
        <translation>インストール済みのモデルは「モデル」ページで確認できます。</translation>
    </message>
    <message>
        <source>Remove it first, or choose another name.</source>
        <translation>先にそのモデルを削除するか、別の名前を指定してください。</translation>
    </message>
    <message>
        <source>Remove it on the Models page, and import it again.</source>
        <translation>「モデル」ページで削除してから、インポートし直してください。</translation>
    </message>
    <message>
        <source>Remove it on the Models page and install it again.</source>
        <translation>「モデル」ページで削除してから、再インストールしてください。</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>人数指定なし</translation>
    </message>
    <message>
        <source>For more languages and better translations, install the translator “Most languages” on the Models page.</source>
        <translation>対応言語を増やし、翻訳の質を上げるには、「モデル」ページで翻訳モデル「多言語」をインストールしてください。</translation>
    </message>
    <message>
        <source>In Settings, switch off “Work offline” or choose an installed model. Or bring the model over from another computer, with “Import” on the Models page.</source>
        <translation>「設定」で「オフラインで作業」をオフにするか、インストール済みのモデルを選択してください。「モデル」ページの「インポート」で、別のコンピューターからモデルを移すこともできます。</translation>
    </message>
    <message>
        <source>Choose the speech model “Most languages” in Settings, or a translation into English in place of “Straight into English”.</source>
        <translation>「設定」で音声モデル「多言語」を選択するか、「直接英語に変換」の代わりに英語への翻訳を選択してください。</translation>
    </message>
    <message>
        <source>In Settings, set “How speech is worked out” to “Automatic”, or choose the speech model “Most languages”.</source>
        <translation>「設定」で「音声の認識方法」を「自動」にするか、音声モデル「多言語」を選択してください。</translation>
    </message>
    <message>
        <source>{known} For others, choose the speech model “Most languages” in Settings.</source>
        <translation>{known}それ以外の言語には、「設定」で音声モデル「多言語」を選択してください。</translation>
    </message>
    <message>
        <source>Or bring the model over from another computer, with “Import” on the Models page.</source>
        <translation>または、「モデル」ページの「インポート」で、別のコンピューターからモデルを移してください。</translation>
    </message>
    <message>
        <source>This speech model has only one way of working out speech.</source>
        <translation>この音声モデルの認識方法は1種類のみです。</translation>
    </message>
    <message>
        <source>Only the translator from English is available, because {host} refused the download of the usual one.</source>
        <translation>通常の翻訳モデルのダウンロードを{host}に拒否されたため、英語からの翻訳モデルのみ使用できます。</translation>
    </message>
    <message>
        <source>Only the translator from English is available, because the usual one is not installed and Tolka is offline.</source>
        <translation>通常の翻訳モデルがインストールされておらず、Tolkaがオフラインのため、英語からの翻訳モデルのみ使用できます。</translation>
    </message>
    <message>
        <source>Only the translator from English is available, because the usual one could not be downloaded.</source>
        <translation>通常の翻訳モデルをダウンロードできなかったため、英語からの翻訳モデルのみ使用できます。</translation>
    </message>
    <message>
        <source>Downloading the model {name} ({size}, {licence} licence).</source>
        <translation>モデル{name}をダウンロードしています（{size}、{licence}ライセンス）。</translation>
    </message>
    <message>
        <source>Leave “Name” and “Based on” as they were.</source>
        <translation>「名前」と「ベースモデル」は変更しないでください。</translation>
    </message>
    <message>
        <source>A name has up to 64 lower-case letters and digits, with dots, hyphens or _ between them.</source>
        <translation>名前は半角の英小文字と数字で64文字までです。間にはピリオド、ハイフン、_を使用できます。</translation>
    </message>
    <message>
        <source>Under “Based on”, choose the model that it was trained from.</source>
        <translation>「ベースモデル」で、学習の元になったモデルを選択してください。</translation>
    </message>
    <message>
        <source>Under “Based on”, choose “Detect”.</source>
        <translation>「ベースモデル」で「自動検出」を選択してください。</translation>
    </message>
    <message>
        <source>Update Tolka, or remove the model {name} on the Models page and install it again.</source>
        <translation>Tolkaを更新するか、「モデル」ページでモデル{name}を削除して再インストールしてください。</translation>
    </message>
    <message>
        <source>Copy it again, or make a new one with “Save for another computer”.</source>
        <translation>もう一度コピーするか、「別のコンピューター用に保存」で作成し直してください。</translation>
    </message>
    <message>
        <source>Install the model {name} on the Models page.</source>
        <translation>「モデル」ページでモデル{name}をインストールしてください。</translation>
    </message>
    <message>
        <source>A model could not be downloaded. Try again, or bring it over from another computer, with “Import” on the Models page.</source>
        <translation>モデルをダウンロードできませんでした。もう一度試すか、「モデル」ページの「インポート」で、別のコンピューターから移してください。</translation>
    </message>
    <message>
        <source>Only the translator from English is available.</source>
        <translation>英語からの翻訳モデルのみ使用できます。</translation>
    </message>
    <message numerus="yes">
        <source>%n speakers</source>
        <translation>
            <numerusform>%n人</numerusform>
        </translation>
    </message>
    <message>
        <source>You have checked this translation</source>
        <translation>この訳文は確認済みです</translation>
    </message>
    <message>
        <source>From the translation memory</source>
        <translation>翻訳メモリの訳文です</translation>
    </message>
    <message>
        <source>Partly from the translation memory</source>
        <translation>一部は翻訳メモリの訳文です</translation>
    </message>
    <message>
        <source>Speech that could not be made out</source>
        <translation>聞き取れなかった発話です</translation>
    </message>
    <message>
        <source>Seems to be spoken in another language</source>
        <translation>別の言語で話されているようです</translation>
    </message>
    <message>
        <source>Hard to hear</source>
        <translation>聞き取りにくい箇所です</translation>
    </message>
    <message>
        <source>Repeats itself</source>
        <translation>同じ内容を繰り返しています</translation>
    </message>
    <message>
        <source>The numbers differ</source>
        <translation>数字が一致しません</translation>
    </message>
    <message>
        <source>May lack a part, or is much too long</source>
        <translation>一部が抜けている可能性があるか、長すぎます</translation>
    </message>
    <message>
        <source>Still in the original language</source>
        <translation>元の言語のままです</translation>
    </message>
    <message>
        <source>Seems to be in another language</source>
        <translation>別の言語のようです</translation>
    </message>
    <message>
        <source>The original has changed since it was translated</source>
        <translation>翻訳後に原文が変更されています</translation>
    </message>
    <message>
        <source>Put together from parts</source>
        <translation>部分ごとの訳をつなぎ合わせています</translation>
    </message>
    <message>
        <source>The model cannot read or write one of its words</source>
        <translation>モデルが読み書きできない語があります</translation>
    </message>
    <message>
        <source>The glossary&apos;s wording may be missing</source>
        <translation>用語集の訳語が使われていない可能性があります</translation>
    </message>
    <message>
        <source>Taken from a similar sentence: check the differences</source>
        <translation>類似文の訳です。違いを確認してください</translation>
    </message>
    <message>
        <source>A number may have been misread</source>
        <translation>数字を読み誤った可能性があります</translation>
    </message>
    <message>
        <source>A word may have been misread</source>
        <translation>語を読み誤った可能性があります</translation>
    </message>
    <message>
        <source>Does not fit on the page</source>
        <translation>ページに収まりません</translation>
    </message>
    <message>
        <source>No font has some of its letters</source>
        <translation>どのフォントにもない文字があります</translation>
    </message>
    <message>
        <source>Too fast to read</source>
        <translation>速すぎて読めません</translation>
    </message>
    <message>
        <source>On screen too briefly</source>
        <translation>表示時間が短すぎます</translation>
    </message>
    <message>
        <source>On screen too long</source>
        <translation>表示時間が長すぎます</translation>
    </message>
    <message>
        <source>A line is too wide</source>
        <translation>行が長すぎます</translation>
    </message>
    <message>
        <source>Too many lines</source>
        <translation>行数が多すぎます</translation>
    </message>
    <message>
        <source>Overlaps its neighbour</source>
        <translation>前後の字幕と重なっています</translation>
    </message>
</context>
<context>
    <name>_PagePicture</name>
    <message>
        <source>The page</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Click for the whole page, and again for the paragraph</source>
        <translation>クリックでページ全体を、もう一度クリックで段落を表示します</translation>
    </message>
</context>
<context>
    <name>_RowPainter</name>
    <message>
        <source>And {count} more.</source>
        <translation>ほか{count}件あります。</translation>
    </message>
    <message>
        <source>Translation: {languages}</source>
        <translation>翻訳：{languages}</translation>
    </message>
</context>
</TS>
