<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Assistant</name>
    <message>
        <source>Listening to the line again…</source>
        <translation>正在重听这一行…</translation>
    </message>
    <message>
        <source>Translating the line again…</source>
        <translation>正在重新翻译这一行…</translation>
    </message>
    <message>
        <source>Speakers cannot be found, as the sound of this session was not kept.</source>
        <translation>此会话未保留录音，无法识别说话人。</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>已导出。</translation>
    </message>
    <message>
        <source>“{term}” is in the glossary “{name}”.</source>
        <translation>“{term}”已收入术语表“{name}”。</translation>
    </message>
    <message>
        <source>The subtitles fit the sound as they are.</source>
        <translation>字幕与声音已经对齐，无需调整。</translation>
    </message>
    <message>
        <source>The first moved by {first:+.2f} s, and the last by {last:+.2f} s.</source>
        <translation>第一条移动了 {first:+.2f} 秒，最后一条移动了 {last:+.2f} 秒。</translation>
    </message>
    <message>
        <source>Fitted to the sound.</source>
        <translation>已与声音对齐。</translation>
    </message>
    <message>
        <source>You changed the text meanwhile, so it stays as it is.</source>
        <translation>您在此期间改动了文本，因此文本保持不变。</translation>
    </message>
    <message>
        <source>No speech was made out, so the line stays as it is.</source>
        <translation>未识别出语音，这一行保持不变。</translation>
    </message>
    <message>
        <source>The speech model heard the same words again.</source>
        <translation>语音模型再次听到的内容与之前相同。</translation>
    </message>
    <message>
        <source>The translation came out the same again.</source>
        <translation>重新翻译的结果与之前相同。</translation>
    </message>
    <message>
        <source>The machine-written summary is ready.</source>
        <translation>机器生成的摘要已完成。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>在文件夹中显示</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>ChoicesBar</name>
    <message>
        <source>From</source>
        <translation>源语言</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>检测语言</translation>
    </message>
    <message>
        <source>Translate into</source>
        <translation>翻译为</translation>
    </message>
    <message>
        <source>No translation</source>
        <translation>不翻译</translation>
    </message>
    <message>
        <source>Add another language</source>
        <translation>再添加一种语言</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>说话人</translation>
    </message>
    <message>
        <source>Tell who says what, as in an interview</source>
        <translation>区分谁说了什么，适用于采访等场合</translation>
    </message>
    <message>
        <source>Number of speakers</source>
        <translation>说话人数量</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>改用此模型</translation>
    </message>
    <message>
        <source>For {language}, there is a faster speech model with fewer mistakes.</source>
        <translation>对于{language}，有一个速度更快、错误更少的语音模型。</translation>
    </message>
    <message>
        <source>More options ({count})</source>
        <translation>更多选项（{count}）</translation>
    </message>
</context>
<context>
    <name>CommandBar</name>
    <message>
        <source>Review</source>
        <translation>校对</translation>
    </message>
    <message>
        <source>Open result</source>
        <translation>打开结果</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>在文件夹中显示</translation>
    </message>
    <message>
        <source>Replace existing files</source>
        <translation>替换现有文件</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>再次运行</translation>
    </message>
    <message>
        <source>Start over…</source>
        <translation>从头重做…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Remove from list</source>
        <translation>从列表中移除</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Locate file…</source>
        <translation>查找文件…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>live captions</source>
        <translation>实时字幕</translation>
    </message>
    <message>
        <source>In use: {date}</source>
        <translation>使用中：{date}</translation>
    </message>
    <message>
        <source>Restore {date}</source>
        <translation>恢复 {date} 的版本</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>not corrected</source>
        <translation>未修改</translation>
    </message>
    <message>
        <source>That version is in use again.</source>
        <translation>已恢复该版本。</translation>
    </message>
    <message>
        <source>That version is in use again, and its files are written.</source>
        <translation>已恢复该版本，并已写入其文件。</translation>
    </message>
    <message>
        <source>{name} has its file again.</source>
        <translation>已找回 {name} 的文件。</translation>
    </message>
    <message>
        <source>Delete the selected entries ({count})?</source>
        <translation>要删除所选的 {count} 个条目吗？</translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <translation>要删除 {name} 吗？</translation>
    </message>
    <message>
        <source>Delete this live session?</source>
        <translation>要删除此实时会话吗？</translation>
    </message>
    <message>
        <source>Your originals and the files that Tolka wrote stay.</source>
        <translation>您自己的文件和由此生成的文件都会保留。</translation>
    </message>
    <message>
        <source>The text goes with its corrections and earlier versions, for good.</source>
        <translation>文本及其修改和较早版本将被永久删除。</translation>
    </message>
    <message>
        <source>The text, and any sound kept with a live session, go for good.</source>
        <translation>文本以及实时会话保留的录音将被永久删除。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Let it finish or cancel it, then delete.</source>
        <translation>请等待任务完成或将其取消，然后再删除。</translation>
    </message>
    <message>
        <source>Tolka is still working.</source>
        <translation>Tolka 仍在处理任务。</translation>
    </message>
</context>
<context>
    <name>DevicePicker</name>
    <message>
        <source>Sound input</source>
        <translation>声音输入</translation>
    </message>
    <message>
        <source>Default input</source>
        <translation>默认输入设备</translation>
    </message>
    <message>
        <source>{name} (not connected)</source>
        <translation>{name}（未连接）</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Tolka is still working. Stop and quit?</source>
        <translation>Tolka 仍在处理任务。要停止并退出吗？</translation>
    </message>
    <message>
        <source>Unfinished files continue when you open Tolka again.</source>
        <translation>下次打开 Tolka 时，会继续处理未完成的文件。</translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>停止并退出</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>继续处理</translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation>日志为空。</translation>
    </message>
    <message>
        <source>The log is in this file:</source>
        <translation>日志位于此文件中：</translation>
    </message>
    <message>
        <source>Transcribes and translates on your own computer. The network is used only to download models.

Free software, built with Qt, FFmpeg, LiteRT and CTranslate2.</source>
        <translation>在您自己的电脑上转写和翻译。仅在下载模型时使用网络。

本软件是自由软件，使用 Qt、FFmpeg、LiteRT 和 CTranslate2 构建。</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
</context>
<context>
    <name>DoubtStepper</name>
    <message>
        <source>Tolka marks where it was unsure. It misses some errors.</source>
        <translation>Tolka 会标出没有把握的地方，但仍会漏掉一些错误。</translation>
    </message>
    <message>
        <source>Previous doubt</source>
        <translation>上一处疑点</translation>
    </message>
    <message>
        <source>Next doubt</source>
        <translation>下一处疑点</translation>
    </message>
    <message>
        <source>{count} to check</source>
        <translation>{count} 处待核对</translation>
    </message>
    <message>
        <source>No marks. Errors may remain</source>
        <translation>没有标记，但仍可能有错</translation>
    </message>
</context>
<context>
    <name>Download</name>
    <message>
        <source>{name}  ·  {size}  ·  {licence} licence</source>
        <translation>{name}  ·  {size}  ·  {licence} 许可证</translation>
    </message>
    <message>
        <source>After that, Tolka carries on and works without the internet.</source>
        <translation>下载后，Tolka 会继续处理，且无需联网即可使用。</translation>
    </message>
    <message>
        <source>This needs a one-time download of {size}</source>
        <translation>需要下载 {size}，只需下载一次</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不</translation>
    </message>
</context>
<context>
    <name>Draft</name>
    <message>
        <source>It is in the translation memory.</source>
        <translation>已存入翻译记忆库。</translation>
    </message>
</context>
<context>
    <name>DropWindow</name>
    <message>
        <source>Recordings, videos, documents and whole folders</source>
        <translation>录音、视频、文档和整个文件夹</translation>
    </message>
    <message>
        <source>Drop to add</source>
        <translation>松开即可添加</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Looks right</source>
        <translation>确认无误</translation>
    </message>
    <message>
        <source>Transcribe again</source>
        <translation>重新转写</translation>
    </message>
    <message>
        <source>Translate again</source>
        <translation>重新翻译</translation>
    </message>
    <message>
        <source>Show as subtitles</source>
        <translation>显示为字幕</translation>
    </message>
    <message>
        <source>Update the translations of changed lines</source>
        <translation>更新已改动各行的译文</translation>
    </message>
    <message>
        <source>Update translations ({count})</source>
        <translation>更新译文（{count}）</translation>
    </message>
    <message>
        <source>There are no lines in this result.</source>
        <translation>此结果中没有文本行。</translation>
    </message>
    <message>
        <source>Double-click to correct. Shift+Enter breaks the line.</source>
        <translation>双击即可修改。按 Shift+Enter 换行。</translation>
    </message>
    <message>
        <source>Double-click a line to correct it.</source>
        <translation>双击一行即可修改。</translation>
    </message>
    <message>
        <source>Click a line to hear it. Double-click to correct it.</source>
        <translation>单击一行即可播放，双击即可修改。</translation>
    </message>
    <message>
        <source>Double-click a sentence to correct it.</source>
        <translation>双击句子即可修改。</translation>
    </message>
    <message>
        <source>Double-click a translation to correct it.</source>
        <translation>双击译文即可修改。</translation>
    </message>
    <message>
        <source>Replaced once.</source>
        <translation>已替换 1 处。</translation>
    </message>
    <message>
        <source>Replacements made: {count}.</source>
        <translation>已替换 {count} 处。</translation>
    </message>
    <message>
        <source>In the glossary, “{term}” is expected in new recordings and never translated.</source>
        <translation>加入术语表后，转写新录音时会留意“{term}”，且该词始终不会被翻译。</translation>
    </message>
    <message>
        <source>Add to glossary</source>
        <translation>加入术语表</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>Check that it plays in a media player, or export it again as WAV or MP3.</source>
        <translation>请检查它能否在媒体播放器中播放，或将其重新导出为 WAV 或 MP3。</translation>
    </message>
    <message>
        <source>{name} is empty.</source>
        <translation>{name} 是空文件。</translation>
    </message>
    <message>
        <source>Copy or record it again.</source>
        <translation>请重新复制或录制。</translation>
    </message>
    <message>
        <source>{name} cannot be opened: {reason}.</source>
        <translation>无法打开 {name}：{reason}。</translation>
    </message>
    <message>
        <source>Check the path and its permissions.</source>
        <translation>请检查路径及其权限。</translation>
    </message>
    <message>
        <source>{name} is a playlist, and a recording must be one file.</source>
        <translation>{name} 是播放列表，而录音必须是单个文件。</translation>
    </message>
    <message>
        <source>Choose the files that it lists.</source>
        <translation>请选择其中列出的文件。</translation>
    </message>
    <message>
        <source>{name} is not audio or video, or is too damaged to open.</source>
        <translation>{name} 不是音频或视频，或因损坏严重而无法打开。</translation>
    </message>
    <message>
        <source>{name} holds no readable sound.</source>
        <translation>{name} 中没有可读取的声音。</translation>
    </message>
    <message>
        <source>{name} has no audio track.</source>
        <translation>{name} 没有音轨。</translation>
    </message>
    <message>
        <source>Choose a file with sound.</source>
        <translation>请选择有声音的文件。</translation>
    </message>
    <message>
        <source>There is no audio track {track}.</source>
        <translation>音轨 {track} 不存在。</translation>
    </message>
    <message>
        <source>Tracks count from 1.</source>
        <translation>音轨从 1 开始编号。</translation>
    </message>
    <message>
        <source>{name} has no audio track {track}.</source>
        <translation>{name} 没有音轨 {track}。</translation>
    </message>
    <message>
        <source>Its tracks are {tracks}.</source>
        <translation>它的音轨有：{tracks}。</translation>
    </message>
    <message>
        <source>{name} uses an audio codec that is unknown.</source>
        <translation>{name} 使用了未知的音频编码。</translation>
    </message>
    <message>
        <source>The readable part ends at {end}.</source>
        <translation>可读取的部分到 {end} 为止。</translation>
    </message>
    <message>
        <source>{name} is unfinished: its header and its size disagree. {read}</source>
        <translation>{name} 不完整：文件头与文件大小不符。{read}</translation>
    </message>
    <message>
        <source>{name} should last {promised} but is damaged. {read}</source>
        <translation>{name} 的时长应为 {promised}，但文件已损坏。{read}</translation>
    </message>
    <message>
        <source>{name} is damaged at {damage}. {read}</source>
        <translation>{name} 在 {damage} 处损坏。{read}</translation>
    </message>
    <message>
        <source>{name} is unfinished: its end is missing. {read}</source>
        <translation>{name} 不完整：缺少结尾。{read}</translation>
    </message>
    <message>
        <source>Allow Tolka or your terminal in System Settings &gt; Privacy &amp; Security &gt; Microphone.</source>
        <translation>请在“系统设置 &gt; 隐私与安全性 &gt; 麦克风”中允许 Tolka 或您的终端访问。</translation>
    </message>
    <message>
        <source>Allow desktop apps in Settings &gt; Privacy &amp; security &gt; Microphone.</source>
        <translation>请在“设置 &gt; 隐私和安全性 &gt; 麦克风”中允许桌面应用访问。</translation>
    </message>
    <message>
        <source>Choose one of: {names}.</source>
        <translation>请从中选择一个：{names}。</translation>
    </message>
    <message>
        <source>Permission to use the microphone was refused.</source>
        <translation>使用麦克风的权限被拒绝。</translation>
    </message>
    <message>
        <source>No microphone or other sound input was found.</source>
        <translation>未找到麦克风或其他声音输入设备。</translation>
    </message>
    <message>
        <source>Connect one, and check that it is enabled in the system&apos;s sound settings.</source>
        <translation>请连接设备，并确认已在系统的声音设置中启用。</translation>
    </message>
    <message>
        <source>{name} has {channels} channels, and the limit is {most}.</source>
        <translation>{name} 有 {channels} 个声道，而上限为 {most} 个。</translation>
    </message>
    <message>
        <source>Export the channels that hold the speech as a new file.</source>
        <translation>请将含有语音的声道导出为新文件。</translation>
    </message>
    <message>
        <source>{name} states a sample rate of {rate} Hz, and the limits are {lowest} and {highest} Hz.</source>
        <translation>{name} 标明的采样率为 {rate} Hz，而允许范围为 {lowest} 至 {highest} Hz。</translation>
    </message>
    <message>
        <source>Its header may be damaged. Export it again as WAV or MP3.</source>
        <translation>文件头可能已损坏。请重新导出为 WAV 或 MP3。</translation>
    </message>
    <message>
        <source>The timestamps of {name} skip {hours} hours, and the limit is {most}.</source>
        <translation>{name} 的时间戳跳过了 {hours} 小时，而上限为 {most} 小时。</translation>
    </message>
    <message>
        <source>Export its sound as WAV, which has no timestamps.</source>
        <translation>请将其声音导出为不含时间戳的 WAV。</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; has stopped.</source>
        <translation>输入设备“{name}”已停止工作。</translation>
    </message>
    <message>
        <source>Check its connection, and start again.</source>
        <translation>请检查其连接，然后重新开始。</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; cannot be opened ({error}).</source>
        <translation>无法打开输入设备“{name}”（{error}）。</translation>
    </message>
    <message>
        <source>Close other programs that are using it, or choose another input.</source>
        <translation>请关闭正在使用它的其他程序，或选择其他输入设备。</translation>
    </message>
    <message>
        <source>Sound cannot be played: there is no working output device.</source>
        <translation>无法播放声音：没有可用的输出设备。</translation>
    </message>
    <message>
        <source>Connect speakers or headphones, and check the system&apos;s sound settings.</source>
        <translation>请连接扬声器或耳机，并检查系统的声音设置。</translation>
    </message>
    <message>
        <source>The PortAudio library, which Tolka needs for sound, is missing.</source>
        <translation>缺少 Tolka 处理声音所需的 PortAudio 库。</translation>
    </message>
    <message>
        <source>The sound system could not be started: {error}.</source>
        <translation>无法启动声音系统：{error}。</translation>
    </message>
    <message>
        <source>Check that other programs can play and record sound.</source>
        <translation>请检查其他程序能否播放和录制声音。</translation>
    </message>
    <message>
        <source>The GPU cannot be used ({error}). Using the CPU instead.</source>
        <translation>无法使用 GPU（{error}），已改用 CPU。</translation>
    </message>
    <message>
        <source>This is not a readable {kind} file: {detail}.</source>
        <translation>这不是可读取的 {kind} 文件：{detail}。</translation>
    </message>
    <message>
        <source>Check that its extension is right, or save it again from the program that made it.</source>
        <translation>请检查扩展名是否正确，或用创建它的程序重新保存。</translation>
    </message>
    <message>
        <source>The file is protected by a password.</source>
        <translation>此文件受密码保护。</translation>
    </message>
    <message>
        <source>Open it and save a copy without the password.</source>
        <translation>请打开它，另存一份不带密码的副本。</translation>
    </message>
    <message>
        <source>The file is in an old binary Office format, whatever its extension says.</source>
        <translation>不论扩展名是什么，此文件实际上是旧版 Office 二进制格式。</translation>
    </message>
    <message>
        <source>Open it in your office program and save it as {kind}.</source>
        <translation>请在办公软件中打开它，并另存为 {kind}。</translation>
    </message>
    <message>
        <source>it is cut short or of another type</source>
        <translation>文件不完整或属于其他类型</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>Allow the microphone in your system&apos;s settings, or join the “audio” user group.</source>
        <translation>请在系统设置中允许使用麦克风，或加入“audio”用户组。</translation>
    </message>
    <message>
        <source>More than one input matches &apos;{wanted}&apos;.</source>
        <translation>有多个输入设备与“{wanted}”匹配。</translation>
    </message>
    <message>
        <source>There is no input called &apos;{wanted}&apos;.</source>
        <translation>没有名为“{wanted}”的输入设备。</translation>
    </message>
    <message>
        <source>Computer sound</source>
        <translation>电脑声音</translation>
    </message>
    <message>
        <source>Default input</source>
        <translation>默认输入设备</translation>
    </message>
    <message>
        <source>Computer sound: {source}</source>
        <translation>电脑声音：{source}</translation>
    </message>
    <message>
        <source>{name} ({number})</source>
        <translation>{name}（{number}）</translation>
    </message>
    <message>
        <source>{name} is missing</source>
        <translation>缺少 {name}</translation>
    </message>
    <message>
        <source>Unpacked, the part {name}</source>
        <translation>解压后的部件 {name}</translation>
    </message>
    <message numerus="yes">
        <source>The file has {count} parts, over the limit of {max_archive_members}.</source>
        <translation>
            <numerusform>此文件有 {count} 个部件，超过了 {max_archive_members} 个的上限。</numerusform>
        </translation>
    </message>
    <message>
        <source>Unpacked, the file</source>
        <translation>解压后的文件</translation>
    </message>
    <message>
        <source>it uses a compression that the format does not allow</source>
        <translation>使用了该格式不允许的压缩方式</translation>
    </message>
    <message>
        <source>{name} is damaged</source>
        <translation>{name} 已损坏</translation>
    </message>
    <message>
        <source>it holds a document of another type</source>
        <translation>其中是另一种类型的文档</translation>
    </message>
    <message>
        <source>The PDF has more than the limit of {max_pdf_pages} pages.</source>
        <translation>此 PDF 超过了 {max_pdf_pages} 页的上限。</translation>
    </message>
    <message>
        <source>Save the document again from the program that made it.</source>
        <translation>请用创建此文档的程序重新保存。</translation>
    </message>
    <message>
        <source>The part {name} is damaged at line {lineno}.</source>
        <translation>部件 {name} 的第 {lineno} 行已损坏。</translation>
    </message>
    <message>
        <source>The part {name} declares XML entities, which are not loaded.</source>
        <translation>部件 {name} 声明了 XML 实体，这类实体不会被加载。</translation>
    </message>
    <message>
        <source>&quot;{name}&quot; is not a known text encoding.</source>
        <translation>“{name}”不是已知的文本编码。</translation>
    </message>
    <message>
        <source>Give --encoding a name such as utf-8, cp1252, cp1251 or shift_jis.</source>
        <translation>请为 --encoding 指定 utf-8、cp1252、cp1251 或 shift_jis 等名称。</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>The file is not valid {encoding} text.</source>
        <translation>此文件不是有效的 {encoding} 文本。</translation>
    </message>
    <message>
        <source>The file does not hold text in any encoding that could be recognised.</source>
        <translation>此文件中没有能够识别编码的文本。</translation>
    </message>
    <message>
        <source>This is the lock file of a document that is open in an office program.</source>
        <translation>这是办公软件中已打开文档的锁定文件。</translation>
    </message>
    <message>
        <source>Choose the document itself.</source>
        <translation>请选择文档本身。</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>无法读取此文件：{reason}。</translation>
    </message>
    <message>
        <source>Check that it exists and that you may open it.</source>
        <translation>请确认它存在，且您有权打开。</translation>
    </message>
    <message>
        <source>A {suffix} file is a playlist, and a recording must be one file.</source>
        <translation>{suffix} 文件是播放列表，而录音必须是单个文件。</translation>
    </message>
    <message>
        <source>{suffix} is an old Office format, which Tolka does not read.</source>
        <translation>{suffix} 是旧版 Office 格式，Tolka 无法读取。</translation>
    </message>
    <message>
        <source>Open the file in your office program and save it as {newer}.</source>
        <translation>请在办公软件中打开此文件，并另存为 {newer}。</translation>
    </message>
    <message>
        <source>Tolka does not read {suffix} files.</source>
        <translation>Tolka 无法读取 {suffix} 文件。</translation>
    </message>
    <message>
        <source>Tolka does not read files without an extension.</source>
        <translation>Tolka 无法读取没有扩展名的文件。</translation>
    </message>
    <message>
        <source>Save it in one of these formats: {formats}.</source>
        <translation>请将其保存为以下格式之一：{formats}。</translation>
    </message>
    <message>
        <source>Split it into smaller documents.</source>
        <translation>请将其拆分为较小的文档。</translation>
    </message>
    <message>
        <source>{subject} is {megabytes} MB, over the limit of {limit} MB.</source>
        <translation>{subject}（{megabytes} MB）超过了 {limit} MB 的上限。</translation>
    </message>
    <message>
        <source>The document&apos;s markup is nested more than {limit} levels deep.</source>
        <translation>此文档的标记嵌套超过了 {limit} 层。</translation>
    </message>
    <message>
        <source>Save it again from the program that made it, or simplify it.</source>
        <translation>请用创建它的程序重新保存，或将其简化。</translation>
    </message>
    <message>
        <source>it names no book</source>
        <translation>其中未指明任何图书</translation>
    </message>
    <message>
        <source>The book is protected by DRM, so its text cannot be read.</source>
        <translation>此书受 DRM 保护，无法读取其文本。</translation>
    </message>
    <message>
        <source>Use a copy that was published without DRM.</source>
        <translation>请使用不带 DRM 发行的版本。</translation>
    </message>
    <message>
        <source>A drop cap that is a picture becomes a letter where the translation begins with another.</source>
        <translation>如果译文以别的字符开头，图片形式的下沉首字会改为文字。</translation>
    </message>
    <message>
        <source>Part of the document is an imported file that stays untranslated until Word saves it.</source>
        <translation>文档中有一部分是导入的文件，用 Word 保存后才能翻译。</translation>
    </message>
    <message>
        <source>table of contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>page references</source>
        <translation>页码引用</translation>
    </message>
    <message>
        <source>These fields may need updating in Word (right-click, Update Field): {fields}.</source>
        <translation>这些域可能需要在 Word 中更新（右键单击，选择“更新域”）：{fields}。</translation>
    </message>
    <message>
        <source>Text that formulas, lists or filters depend on was left as it is: {places}.</source>
        <translation>公式、列表或筛选所依赖的文本保持不变：{places}。</translation>
    </message>
    <message>
        <source>{named} and more</source>
        <translation>{named} 等</translation>
    </message>
    <message>
        <source>The PDF has no text layer: it is probably a scan.</source>
        <translation>此 PDF 没有文本层，很可能是扫描件。</translation>
    </message>
    <message>
        <source>Give it to Tolka as a file, which recognises its text.</source>
        <translation>请将其作为文件交给 Tolka，以识别其中的文字。</translation>
    </message>
    <message>
        <source>These pages have no text layer, perhaps being scans, and were left out: {listed}.</source>
        <translation>以下页面没有文本层，可能是扫描件，已被略过：{listed}。</translation>
    </message>
    <message>
        <source>Text that is blacked out, invisible or off the page is not translated. It is on these pages: {listed}. A translated PDF still holds it, as the original does.</source>
        <translation>被涂黑、不可见或位于页面之外的文本不会被翻译。这类文本位于以下页面：{listed}。与原件一样，翻译后的 PDF 仍含有这些文本。</translation>
    </message>
    <message>
        <source>A watermark is not translated, and a Word file leaves it out. It is on these pages: {listed}.</source>
        <translation>水印不会被翻译，Word 文件中也不会保留。水印位于以下页面：{listed}。</translation>
    </message>
    <message>
        <source>The PDF&apos;s page numbers are left out, as the Word file has pages of its own.</source>
        <translation>Word 文件会自行分页，因此略去了 PDF 的页码。</translation>
    </message>
    <message>
        <source>The PDF&apos;s line numbers are left out, as the Word file has lines of its own.</source>
        <translation>Word 文件会自行分行，因此略去了 PDF 的行号。</translation>
    </message>
    <message>
        <source>Of the PDF&apos;s changing headers and footers, the most frequent were kept.</source>
        <translation>PDF 各页的页眉和页脚不尽相同，已保留最常出现的。</translation>
    </message>
    <message>
        <source>This is not a valid gettext catalogue at line {number}.</source>
        <translation>这不是有效的 gettext 翻译文件，第 {number} 行有误。</translation>
    </message>
    <message>
        <source>This is not a valid gettext catalogue.</source>
        <translation>这不是有效的 gettext 翻译文件。</translation>
    </message>
    <message>
        <source>Correct it; `msgfmt --check` lists its faults.</source>
        <translation>请修正此文件；`msgfmt --check` 可列出其中的错误。</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>文件不完整</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>文件已损坏</translation>
    </message>
    <message>
        <source>The picture has {columns} × {rows} pixels, over the limit of {limit} million.</source>
        <translation>此图片有 {columns} × {rows} 像素，超过了 {limit} 百万像素的上限。</translation>
    </message>
    <message>
        <source>Save a smaller copy: 300 dpi is enough for reading.</source>
        <translation>请另存一份较小的副本：300 dpi 足以识别文字。</translation>
    </message>
    <message>
        <source>it uses a rare kind of JPEG compression</source>
        <translation>使用了少见的 JPEG 压缩方式</translation>
    </message>
    <message>
        <source>it is a BigTIFF</source>
        <translation>文件是 BigTIFF 格式</translation>
    </message>
    <message>
        <source>The file has more than the limit of {most} pages.</source>
        <translation>此文件超过了 {most} 页的上限。</translation>
    </message>
    <message>
        <source>it uses a rare kind of compression</source>
        <translation>使用了少见的压缩方式</translation>
    </message>
    <message>
        <source>it is stored in tiles</source>
        <translation>文件是分块存储的</translation>
    </message>
    <message>
        <source>it is an animation</source>
        <translation>文件是动画</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>此文件为空。</translation>
    </message>
    <message>
        <source>Copy or download it again.</source>
        <translation>请重新复制或下载。</translation>
    </message>
    <message>
        <source>This is a HEIC or AVIF picture.</source>
        <translation>这是 HEIC 或 AVIF 图片。</translation>
    </message>
    <message>
        <source>Export it as JPEG or PNG.</source>
        <translation>请将其导出为 JPEG 或 PNG。</translation>
    </message>
    <message>
        <source>This is not a JPEG, PNG, WebP or TIFF picture.</source>
        <translation>这不是 JPEG、PNG、WebP 或 TIFF 图片。</translation>
    </message>
    <message>
        <source>Check that its extension is right, or save it in one of these formats.</source>
        <translation>请检查扩展名是否正确，或将其保存为上述格式之一。</translation>
    </message>
    <message numerus="yes">
        <source>{count} dialogue line(s) lack fields, first line {number}. They were copied untranslated.</source>
        <translation>
            <numerusform>有 {count} 行对白缺少字段，最早出现在第 {number} 行。这些行已照原样复制，未作翻译。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file has no {format_name} cues.</source>
        <translation>此文件中没有 {format_name} 字幕。</translation>
    </message>
    <message>
        <source>Check that its extension is right. If it is plain text, rename it to .txt.</source>
        <translation>请检查扩展名是否正确。如果是纯文本，请将扩展名改为 .txt。</translation>
    </message>
    <message>
        <source>The text of {place} has more than {max_cue_characters} characters.</source>
        <translation>{place}的文本超过了 {max_cue_characters} 个字符。</translation>
    </message>
    <message>
        <source>Check the times of the cues after it, or translate the file as .txt.</source>
        <translation>请检查其后各条字幕的时间，或将此文件作为 .txt 翻译。</translation>
    </message>
    <message numerus="yes">
        <source>The times of {count} cue(s) cannot be read, first in line {number}. They were copied as they are.</source>
        <translation>
            <numerusform>有 {count} 条字幕的时间无法读取，最早出现在第 {number} 行。这些字幕已照原样复制。</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for another process that is working on it.</source>
        <translation>另一个进程正在处理它，正在等待。</translation>
    </message>
    <message>
        <source>The model {name} is not installed.</source>
        <translation>模型 {name} 尚未安装。</translation>
    </message>
    <message>
        <source>Install it first.</source>
        <translation>请先安装。</translation>
    </message>
    <message>
        <source>A model that this needs has not been downloaded.</source>
        <translation>所需的模型尚未下载。</translation>
    </message>
    <message>
        <source>Try again, and agree to the download.</source>
        <translation>请重试，并同意下载。</translation>
    </message>
    <message>
        <source>Not downloaded: {names}.</source>
        <translation>未下载：{names}。</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs, or choose a smaller model.</source>
        <translation>内存不足。请关闭其他程序，或选择较小的模型。</translation>
    </message>
    <message>
        <source>{file} cannot be used: {reason}. Check that the disk has room and that you may write there, then try again.</source>
        <translation>无法使用 {file}：{reason}。请确认磁盘有剩余空间且您有写入权限，然后重试。</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>某个文件</translation>
    </message>
    <message>
        <source>Tolka ran into a fault of its own ({fault}). Please report it, with the log file {log}.</source>
        <translation>Tolka 自身出现故障（{fault}）。请报告此问题，并附上日志文件 {log}。</translation>
    </message>
    <message>
        <source>“{text}” stands in a row that has no term.</source>
        <translation>“{text}”所在的行没有术语。</translation>
    </message>
    <message>
        <source>Type the term, or remove the row.</source>
        <translation>请输入术语，或移除该行。</translation>
    </message>
    <message>
        <source>“{term}” has two translations.</source>
        <translation>“{term}”有两个译文。</translation>
    </message>
    <message>
        <source>Remove one, or give each its language.</source>
        <translation>请移除一个，或为每个译文指定语言。</translation>
    </message>
    <message>
        <source>The catalogue has no model called “{name}”.</source>
        <translation>模型目录中没有名为“{name}”的模型。</translation>
    </message>
    <message>
        <source>The model {name} is not installed, and Tolka was told to stay offline.</source>
        <translation>模型 {name} 尚未安装，而 Tolka 已设为保持离线。</translation>
    </message>
    <message>
        <source>The model {name} is in use.</source>
        <translation>模型 {name} 正在使用中。</translation>
    </message>
    <message>
        <source>Try again when its job has ended.</source>
        <translation>请在其任务结束后重试。</translation>
    </message>
    <message>
        <source>Continuing the recognition from where it stopped.</source>
        <translation>正在从中断处继续识别。</translation>
    </message>
    <message>
        <source>The {language} text was read with the data for {other}, so letters that only {language} has may be wrong.</source>
        <translation>{language}文本是用{other}的数据识别的，因此{language}特有的字符可能有误。</translation>
    </message>
    <message>
        <source>Text is hard to recognise on these pages: {pages}.</source>
        <translation>以下页面的文字难以识别：{pages}。</translation>
    </message>
    <message>
        <source>Check its language, or use a sharper picture. Handwriting cannot be read.</source>
        <translation>请检查其语言，或使用更清晰的图片。手写文字无法识别。</translation>
    </message>
    <message>
        <source>If it is sharp and printed, name its language instead of having it detected.</source>
        <translation>如果是清晰的印刷体，请指定其语言，不要使用自动检测。</translation>
    </message>
    <message>
        <source>Continuing the transcription from where it stopped.</source>
        <translation>正在从中断处继续转写。</translation>
    </message>
    <message numerus="yes">
        <source>There is too little speech to tell {count} speakers apart. Found: {found}.</source>
        <translation>
            <numerusform>语音太少，无法区分 {count} 位说话人。已识别出 {found} 位。</numerusform>
        </translation>
    </message>
    <message>
        <source>Continuing the translation from where it stopped.</source>
        <translation>正在从中断处继续翻译。</translation>
    </message>
    <message>
        <source>Name it with --to.</source>
        <translation>请用 --to 指定。</translation>
    </message>
    <message>
        <source>“{speakers}” is no number of speakers.</source>
        <translation>“{speakers}”不是有效的说话人数量。</translation>
    </message>
    <message>
        <source>Give auto, or a number from 1 to {most}.</source>
        <translation>请指定 auto，或 1 至 {most} 之间的数字。</translation>
    </message>
    <message>
        <source>The format rttm says who spoke when.</source>
        <translation>rttm 格式记录的是谁在何时说话。</translation>
    </message>
    <message>
        <source>The format rttm holds no text to translate.</source>
        <translation>rttm 格式不含可翻译的文本。</translation>
    </message>
    <message>
        <source>No speech was found.</source>
        <translation>未发现语音。</translation>
    </message>
    <message>
        <source>The recording is in {language}. {cause}</source>
        <translation>录音的语言是{language}。{cause}</translation>
    </message>
    <message>
        <source>A document needs a language to be translated into.</source>
        <translation>翻译文档需要指定目标语言。</translation>
    </message>
    <message>
        <source>No text to translate was found.</source>
        <translation>未发现可翻译的文本。</translation>
    </message>
    <message>
        <source>This format cannot be bilingual, so it holds the translation alone.</source>
        <translation>此格式不支持双语，因此只包含译文。</translation>
    </message>
    <message>
        <source>The document is now divided otherwise than when it was translated. Corrections stay with their sentences, and new text is flagged.</source>
        <translation>文档现在的分句方式与翻译时不同。修改仍跟随各自的句子，新文本已加上标记。</translation>
    </message>
    <message>
        <source>{name} has changed since it was translated.</source>
        <translation>{name} 在翻译后已被更改。</translation>
    </message>
    <message>
        <source>Translate it again, replacing the earlier translation.</source>
        <translation>请重新翻译，替换之前的译文。</translation>
    </message>
    <message>
        <source>That version is no longer stored.</source>
        <translation>该版本已不存在。</translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation>请另选一个。</translation>
    </message>
    <message>
        <source>{name} is not the file that this text was made from.</source>
        <translation>{name} 不是生成此文本所用的文件。</translation>
    </message>
    <message>
        <source>Choose the same file, unchanged, under whatever name it has now.</source>
        <translation>请选择内容未经改动的同一文件，改过名也可以。</translation>
    </message>
    <message>
        <source>This work is no longer stored.</source>
        <translation>此任务的记录已不存在。</translation>
    </message>
    <message>
        <source>Add its file to do it again.</source>
        <translation>请添加其文件以重新处理。</translation>
    </message>
    <message>
        <source>This is not an ordinary file.</source>
        <translation>这不是普通文件。</translation>
    </message>
    <message>
        <source>Save it as a file first.</source>
        <translation>请先将其保存为文件。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>此文件或文件夹不存在。</translation>
    </message>
    <message>
        <source>Check its name.</source>
        <translation>请检查其名称。</translation>
    </message>
    <message>
        <source>It cannot be read: {reason}.</source>
        <translation>无法读取：{reason}。</translation>
    </message>
    <message>
        <source>Check that you may open it.</source>
        <translation>请确认您有权打开它。</translation>
    </message>
    <message>
        <source>Keeping a PDF&apos;s layout needs a typesetter.</source>
        <translation>保留 PDF 的版式需要排版器。</translation>
    </message>
    <message>
        <source>Give the Engine one, or write a Word file.</source>
        <translation>请为 Engine 提供排版器，或改为生成 Word 文件。</translation>
    </message>
    <message>
        <source>No font on this computer can show {language}.</source>
        <translation>这台电脑上没有能显示{language}的字体。</translation>
    </message>
    <message>
        <source>No font on this computer has some of the letters ({codes}).</source>
        <translation>这台电脑上的所有字体都缺少某些字符（{codes}）。</translation>
    </message>
    <message>
        <source>Some original text could only be painted over, and can still be copied. It is on these pages: {listed}.</source>
        <translation>部分原文只能遮盖，仍可被复制。这些原文位于以下页面：{listed}。</translation>
    </message>
    <message>
        <source>The PDF&apos;s digital signature does not hold for its translation.</source>
        <translation>此 PDF 的数字签名对其译本无效。</translation>
    </message>
    <message>
        <source>Install {font} from https://notofonts.github.io (on Debian and Ubuntu, the package {package}), and start Tolka again.</source>
        <translation>请从 https://notofonts.github.io 安装 {font}（在 Debian 和 Ubuntu 上为软件包 {package}），然后重新启动 Tolka。</translation>
    </message>
    <message>
        <source>{path} already exists and Tolka has no record of writing it.</source>
        <translation>{path} 已存在，且 Tolka 没有写入过它的记录。</translation>
    </message>
    <message>
        <source>{path} already exists and has been changed since Tolka wrote it.</source>
        <translation>{path} 已存在，且在 Tolka 写入后被更改过。</translation>
    </message>
    <message>
        <source>{path} already exists and was made from another input, or from an earlier state of this one.</source>
        <translation>{path} 已存在，且是由其他输入文件或此文件的较早内容生成的。</translation>
    </message>
    <message>
        <source>{path} already exists and was made with other options.</source>
        <translation>{path} 已存在，且是用其他选项生成的。</translation>
    </message>
    <message>
        <source>{path} already exists and was made with other options: the model was {model}.</source>
        <translation>{path} 已存在，且是用其他选项生成的：当时的模型是 {model}。</translation>
    </message>
    <message>
        <source>{path} is the input itself.</source>
        <translation>{path} 就是输入文件本身。</translation>
    </message>
    <message>
        <source>Choose another output folder.</source>
        <translation>请选择其他输出文件夹。</translation>
    </message>
    <message>
        <source>language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>quality</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>translation memory</source>
        <translation>翻译记忆库</translation>
    </message>
    <message>
        <source>words to expect</source>
        <translation>提示词语</translation>
    </message>
    <message>
        <source>speakers</source>
        <translation>说话人</translation>
    </message>
    <message>
        <source>speech model</source>
        <translation>语音模型</translation>
    </message>
    <message>
        <source>translation model</source>
        <translation>翻译模型</translation>
    </message>
    <message>
        <source>how speech is worked out</source>
        <translation>语音识别方式</translation>
    </message>
    <message>
        <source>text encoding</source>
        <translation>文本编码</translation>
    </message>
    <message>
        <source>audio track</source>
        <translation>音轨</translation>
    </message>
    <message>
        <source>those of an earlier version of Tolka</source>
        <translation>旧版 Tolka 的选项</translation>
    </message>
    <message>
        <source>The translation is missing.</source>
        <translation>缺少译文。</translation>
    </message>
    <message>
        <source>The summary is missing.</source>
        <translation>缺少摘要。</translation>
    </message>
    <message>
        <source>The speakers are not told apart.</source>
        <translation>未区分说话人。</translation>
    </message>
    <message>
        <source>A stored record cannot be read. It is kept as {path}.</source>
        <translation>有一条已存储的记录无法读取，已保留为 {path}。</translation>
    </message>
    <message>
        <source>This is no video, so there is no subtitled copy of it.</source>
        <translation>这不是视频，因此不会生成带字幕的副本。</translation>
    </message>
    <message>
        <source>With no language to translate into, the text is written as a Word file.</source>
        <translation>未指定目标语言，文本将保存为 Word 文件。</translation>
    </message>
    <message>
        <source>The earlier text has corrections. They are kept as an earlier version, which the Library in Tolka&apos;s window restores.</source>
        <translation>之前的文本含有修改。这些修改已保留为较早版本，可在 Tolka 窗口的“资料库”中恢复。</translation>
    </message>
    <message>
        <source>The files that this replaces were made from other text, which has corrections. That text stays in the Library in Tolka&apos;s window.</source>
        <translation>被替换的文件是由另一份含有修改的文本生成的。那份文本仍保留在 Tolka 窗口的“资料库”中。</translation>
    </message>
    <message>
        <source>The text behind {name} is no longer stored, so the recording is transcribed again. The new files will lack any corrections that {name} has.</source>
        <translation>{name} 对应的文本已不存在，因此将重新转写录音。新文件不会包含 {name} 中的任何修改。</translation>
    </message>
    <message>
        <source>The transcript is ready.</source>
        <translation>转写稿已完成。</translation>
    </message>
    <message>
        <source>This is partly done.</source>
        <translation>已部分完成。</translation>
    </message>
    <message>
        <source>Tolka has stopped unexpectedly twice while working on this file, so it was not started again.</source>
        <translation>Tolka 在处理此文件时已两次意外停止，因此没有再次开始处理。</translation>
    </message>
    <message>
        <source>Close other programs or choose a smaller model, then start it yourself: it continues where it stopped.</source>
        <translation>请关闭其他程序或选择较小的模型，然后手动开始：处理会从中断处继续。</translation>
    </message>
    <message>
        <source>{path} is the original itself.</source>
        <translation>{path} 就是原文件本身。</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>请换一个名称。</translation>
    </message>
    <message>
        <source>The name {name} is too long: a disk allows {limit} bytes at most.</source>
        <translation>名称 {name} 太长：磁盘最多允许 {limit} 个字节。</translation>
    </message>
    <message>
        <source>Give the input a shorter name.</source>
        <translation>请为输入文件取一个较短的名称。</translation>
    </message>
    <message>
        <source>The PDF has no text, and no scanned page.</source>
        <translation>此 PDF 既没有文本，也没有扫描页。</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>请确认没有选错文件。</translation>
    </message>
    <message>
        <source>No text was found in the picture. Handwriting and blurred print cannot be read.</source>
        <translation>图片中未发现文字。手写文字和模糊的印刷文字无法识别。</translation>
    </message>
    <message>
        <source>No text was found in the pictures of these pages: {listed}.</source>
        <translation>以下页面的图片中未发现文字：{listed}。</translation>
    </message>
    <message>
        <source>{report} is a folder, an input or an output.</source>
        <translation>{report} 是文件夹、输入文件或输出文件。</translation>
    </message>
    <message>
        <source>Give --report another name.</source>
        <translation>请为 --report 指定其他名称。</translation>
    </message>
    <message>
        <source>Only a transcript can be exported.</source>
        <translation>只能导出转写稿。</translation>
    </message>
    <message>
        <source>Copy the translated file.</source>
        <translation>请复制翻译好的文件。</translation>
    </message>
    <message>
        <source>No speech was made out, so the text stays as it is.</source>
        <translation>未识别出语音，文本保持不变。</translation>
    </message>
    <message>
        <source>Try another model.</source>
        <translation>请尝试其他模型。</translation>
    </message>
    <message>
        <source>This session has been deleted.</source>
        <translation>此会话已被删除。</translation>
    </message>
    <message>
        <source>The new text was not translated. {error}</source>
        <translation>新文本未能翻译。{error}</translation>
    </message>
    <message>
        <source>The subtitles fit the speech in {name} nowhere clearly.</source>
        <translation>字幕与 {name} 中的语音没有任何明显吻合之处。</translation>
    </message>
    <message>
        <source>Check that they are for this cut of the film, or stretch them between two points.</source>
        <translation>请确认字幕对应影片的这个剪辑版本，或在两点间伸缩字幕。</translation>
    </message>
    <message>
        <source>The copy of {name} is a {suffix} file.</source>
        <translation>{name} 的副本是 {suffix} 文件。</translation>
    </message>
    <message>
        <source>Give it a name with that ending.</source>
        <translation>请使用带该扩展名的名称。</translation>
    </message>
    <message>
        <source>{name} has neither picture nor sound.</source>
        <translation>{name} 既没有画面，也没有声音。</translation>
    </message>
    <message>
        <source>Choose a video.</source>
        <translation>请选择视频。</translation>
    </message>
    <message>
        <source>There is no text to summarise.</source>
        <translation>没有可生成摘要的文本。</translation>
    </message>
    <message>
        <source>A summary of {source} text goes through English. {cause}</source>
        <translation>为{source}文本生成摘要需要经由英语。{cause}</translation>
    </message>
    <message>
        <source>Give a code or a name, such as de or German.</source>
        <translation>请指定代码或名称，例如 de 或 German。</translation>
    </message>
    <message>
        <source>Did you mean {name} ({meant})?</source>
        <translation>您指的是{name}（{meant}）吗？</translation>
    </message>
    <message>
        <source>The language “{name}” is not known.</source>
        <translation>无法识别语言“{name}”。</translation>
    </message>
    <message>
        <source>A subtitle must end after it starts.</source>
        <translation>字幕的结束时间必须晚于开始时间。</translation>
    </message>
    <message>
        <source>Move its other end first.</source>
        <translation>请先移动它的另一端。</translation>
    </message>
    <message>
        <source>A subtitle would be over before the video begins.</source>
        <translation>这会使一条字幕在视频开始前就结束。</translation>
    </message>
    <message>
        <source>Delete it first, or move by less.</source>
        <translation>请先删除该字幕，或减小移动幅度。</translation>
    </message>
    <message>
        <source>The subtitle would pass one that comes before or after it.</source>
        <translation>这会使该字幕越过它前面或后面的字幕。</translation>
    </message>
    <message>
        <source>Move that one too.</source>
        <translation>请将那一条也一并移动。</translation>
    </message>
    <message>
        <source>A subtitle is split between its words.</source>
        <translation>字幕只能在词与词之间拆分。</translation>
    </message>
    <message>
        <source>Put the cursor where the next should begin.</source>
        <translation>请将光标放在下一条字幕应开始的位置。</translation>
    </message>
    <message>
        <source>Only subtitles that follow each other can be merged.</source>
        <translation>只能合并前后相连的字幕。</translation>
    </message>
    <message>
        <source>Select two or more in a row.</source>
        <translation>请选择连续的两项或更多项。</translation>
    </message>
    <message>
        <source>A cue without words in this language lies between these.</source>
        <translation>这些字幕之间有一条在此语言中没有文字的字幕。</translation>
    </message>
    <message>
        <source>Merge them without it.</source>
        <translation>请避开那一条再合并。</translation>
    </message>
    <message>
        <source>A line must end after it starts, and stay clear of its neighbours.</source>
        <translation>一行的结束时间必须晚于开始时间，且不能与相邻行重叠。</translation>
    </message>
    <message>
        <source>It can lie between {earliest} and {latest}.</source>
        <translation>它可以位于 {earliest} 至 {latest} 之间。</translation>
    </message>
    <message>
        <source>A line is split between its words.</source>
        <translation>一行只能在词与词之间拆分。</translation>
    </message>
    <message>
        <source>Put the cursor where the new line should begin.</source>
        <translation>请将光标放在新行应开始的位置。</translation>
    </message>
    <message>
        <source>Only lines that follow each other can be merged.</source>
        <translation>只能合并前后相连的行。</translation>
    </message>
    <message>
        <source>A speaker needs a name.</source>
        <translation>说话人必须有名字。</translation>
    </message>
    <message>
        <source>Type one, or keep the old one.</source>
        <translation>请输入名字，或保留原来的名字。</translation>
    </message>
    <message>
        <source>A speaker&apos;s name can have {longest} letters at most.</source>
        <translation>说话人的名字最多只能有 {longest} 个字符。</translation>
    </message>
    <message>
        <source>Choose a shorter one.</source>
        <translation>请换一个较短的。</translation>
    </message>
    <message>
        <source>The two points must be different, and keep their order.</source>
        <translation>两个点不能相同，且先后顺序不能改变。</translation>
    </message>
    <message>
        <source>Choose one near the beginning and one near the end.</source>
        <translation>请在靠近开头和靠近结尾处各选一个。</translation>
    </message>
    <message>
        <source>The subtitles at {first} and {second} would change places.</source>
        <translation>这会使位于 {first} 和 {second} 的字幕顺序对调。</translation>
    </message>
    <message>
        <source>Move them together, or by less.</source>
        <translation>请将它们一起移动，或减小移动幅度。</translation>
    </message>
    <message>
        <source>“{text}” is not a time.</source>
        <translation>“{text}”不是有效的时间。</translation>
    </message>
    <message>
        <source>Write it like 0:01:05.25, or in seconds.</source>
        <translation>请按 0:01:05.25 的格式输入，或直接输入秒数。</translation>
    </message>
    <message>
        <source>Its text is missing.</source>
        <translation>其文本已丢失。</translation>
    </message>
    <message>
        <source>Delete it, and do the work again.</source>
        <translation>请将其删除，然后重新处理。</translation>
    </message>
    <message>
        <source>The library&apos;s index cannot be written: {reason}.</source>
        <translation>无法写入资料库的索引：{reason}。</translation>
    </message>
    <message>
        <source>Check that the disk has room and that you may write there, then try again.</source>
        <translation>请确认磁盘有剩余空间且您有写入权限，然后重试。</translation>
    </message>
    <message>
        <source>The stored text {path} is missing.</source>
        <translation>已存储的文本 {path} 已丢失。</translation>
    </message>
    <message>
        <source>Restore another version in the Library, or do the work again.</source>
        <translation>请在“资料库”中恢复其他版本，或重新处理。</translation>
    </message>
    <message>
        <source>{name} is a software adapter</source>
        <translation>{name} 是软件模拟的显卡</translation>
    </message>
    <message>
        <source>its results differ from the CPU&apos;s</source>
        <translation>其结果与 CPU 的不同</translation>
    </message>
    <message>
        <source>its results are not valid numbers</source>
        <translation>其结果不是有效的数字</translation>
    </message>
    <message>
        <source>its driver does not answer</source>
        <translation>其驱动程序没有响应</translation>
    </message>
    <message>
        <source>no graphics driver offers one</source>
        <translation>没有显卡驱动程序提供 GPU</translation>
    </message>
    <message>
        <source>its driver failed, as the log describes</source>
        <translation>其驱动程序出错，详见日志</translation>
    </message>
    <message>
        <source>{path} names no transcript format.</source>
        <translation>{path} 未指明转写稿格式。</translation>
    </message>
    <message>
        <source>End its name in {endings}.</source>
        <translation>请让其名称以 {endings} 结尾。</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; gives no signal at all. Check that it is not muted, and that Tolka has permission to use it. {permission_remedy}</source>
        <translation>输入设备“{name}”完全没有信号。请确认它没有被静音，且 Tolka 有权使用它。{permission_remedy}</translation>
    </message>
    <message>
        <source>{path} is not a file of models, or is damaged or cut short.</source>
        <translation>{path} 不是模型包，或已损坏、不完整。</translation>
    </message>
    <message>
        <source>{copy_again} To import any other model, give its folder.</source>
        <translation>{copy_again}要导入其他模型，请指定其文件夹。</translation>
    </message>
    <message>
        <source>This file of models was made by a newer version of Tolka.</source>
        <translation>此模型包是由更新版本的 Tolka 生成的。</translation>
    </message>
    <message>
        <source>{file} is not the language data that Tolka expects, or is damaged.</source>
        <translation>{file} 不是 Tolka 所需的语言数据，或已损坏。</translation>
    </message>
    <message>
        <source>Download it again, and import that.</source>
        <translation>请重新下载后再导入。</translation>
    </message>
    <message>
        <source>Its address is {address}. Other data is used from the folder that TESSDATA_PREFIX names.</source>
        <translation>其地址为 {address}。其他数据可从 TESSDATA_PREFIX 指定的文件夹中读取。</translation>
    </message>
    <message>
        <source>{file} is not the file of {name}, or is damaged or cut short.</source>
        <translation>{file} 不是 {name} 的文件，或已损坏、不完整。</translation>
    </message>
    <message>
        <source>Download it again, and import that. Any other model must be a folder with config.json and model.safetensors.</source>
        <translation>请重新下载后再导入。其他模型必须是包含 config.json 和 model.safetensors 的文件夹。</translation>
    </message>
    <message>
        <source>Tolka opens a torch file only if it knows its hash, and {detail}. Its address is {address}.</source>
        <translation>Tolka 只打开哈希值已知的 torch 文件，而此文件不符：{detail}。其地址为 {address}。</translation>
    </message>
    <message>
        <source>it cannot convert a model whose encoder and decoder differ in depth</source>
        <translation>它无法转换编码器与解码器层数不同的模型</translation>
    </message>
    <message>
        <source>it shifts M2M-100&apos;s vocabulary by one, which gives gibberish</source>
        <translation>它会使 M2M-100 的词表错开一位，导致输出混乱</translation>
    </message>
    <message>
        <source>it fails to convert M2M-100</source>
        <translation>它无法转换 M2M-100</translation>
    </message>
    <message>
        <source>it is not supported</source>
        <translation>它不受支持</translation>
    </message>
    <message>
        <source>Tolka cannot work with {library} {version}.</source>
        <translation>Tolka 无法与 {library} {version} 配合使用。</translation>
    </message>
    <message>
        <source>Free some space, or close what is using it. What was downloaded is kept.</source>
        <translation>请腾出一些空间，或关闭正在占用它的程序。已下载的内容会保留。</translation>
    </message>
    <message>
        <source>Tolka&apos;s folder {path} cannot be made: {reason}.</source>
        <translation>无法创建 Tolka 的文件夹 {path}：{reason}。</translation>
    </message>
    <message>
        <source>Set TOLKA_HOME to a folder that you may write to.</source>
        <translation>请将 TOLKA_HOME 设为您有写入权限的文件夹。</translation>
    </message>
    <message>
        <source>{path} cannot be read as a saved live session.</source>
        <translation>无法将 {path} 作为已保存的实时会话读取。</translation>
    </message>
    <message>
        <source>There is no speech model called “{name}”.</source>
        <translation>没有名为“{name}”的语音模型。</translation>
    </message>
    <message>
        <source>There is no translation model called “{name}”.</source>
        <translation>没有名为“{name}”的翻译模型。</translation>
    </message>
    <message>
        <source>There is no model called “{name}”.</source>
        <translation>没有名为“{name}”的模型。</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Tolka has no data for reading that language.</source>
        <translation>Tolka 没有识别该语言所需的数据。</translation>
    </message>
    <message>
        <source>Choose another session.</source>
        <translation>请选择其他会话。</translation>
    </message>
    <message>
        <source>{path} has the newer format version {version}.</source>
        <translation>{path} 使用了更新的格式版本 {version}。</translation>
    </message>
    <message>
        <source>Update Tolka.</source>
        <translation>请更新 Tolka。</translation>
    </message>
    <message>
        <source>{path} is as long as WAV allows.</source>
        <translation>{path} 已达到 WAV 允许的最大长度。</translation>
    </message>
    <message>
        <source>Start a new session.</source>
        <translation>请开始新的会话。</translation>
    </message>
    <message>
        <source>The sound of this session was not kept.</source>
        <translation>此会话未保留录音。</translation>
    </message>
    <message>
        <source>Next time, choose “Keep the sound” before you start.</source>
        <translation>下次请在开始前选择“保留录音”。</translation>
    </message>
    <message>
        <source>No speech was heard, so no transcript was written.</source>
        <translation>没有听到语音，因此未生成转写稿。</translation>
    </message>
    <message>
        <source>It will be tried again when the captions end.</source>
        <translation>实时字幕结束时会再试一次。</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; no longer delivers sound.</source>
        <translation>输入设备“{name}”不再传来声音。</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; has stopped delivering sound. Waiting for it.</source>
        <translation>输入设备“{name}”已停止传来声音，正在等待恢复。</translation>
    </message>
    <message>
        <source>The input &apos;{name}&apos; is back. Anything said meanwhile is missing.</source>
        <translation>输入设备“{name}”已恢复。中断期间所说的内容未能记录。</translation>
    </message>
    <message>
        <source>The input lost a moment of sound, because the computer was too busy.</source>
        <translation>电脑过于繁忙，输入的声音丢失了一小段。</translation>
    </message>
    <message>
        <source>A caption was not translated. {error}</source>
        <translation>有一条实时字幕未能翻译。{error}</translation>
    </message>
    <message>
        <source>The list of glossaries is damaged. Their terms are all here, but their names are lost: edit each one to name it again.</source>
        <translation>术语表列表已损坏。术语都还在，但各表的名称已丢失：请逐个编辑并重新命名。</translation>
    </message>
    <message>
        <source>The glossary has no name.</source>
        <translation>此术语表没有名称。</translation>
    </message>
    <message>
        <source>Type one, such as a client&apos;s name.</source>
        <translation>请输入名称，例如客户的名字。</translation>
    </message>
    <message>
        <source>There is a glossary named “{name}” already.</source>
        <translation>已有名为“{name}”的术语表。</translation>
    </message>
    <message>
        <source>Type another name.</source>
        <translation>请输入其他名称。</translation>
    </message>
    <message>
        <source>Tesseract cannot read {language} in scans or photos.</source>
        <translation>Tesseract 无法识别扫描件或照片中的{language}。</translation>
    </message>
    <message>
        <source>Have the language detected, which reads it as a language with the same letters.</source>
        <translation>请改用语言检测，这样会按使用相同文字的语言来识别。</translation>
    </message>
    <message>
        <source>The PDF has no page {number}.</source>
        <translation>此 PDF 没有第 {number} 页。</translation>
    </message>
    <message>
        <source>Save it again from the program that made it.</source>
        <translation>请用创建它的程序重新保存。</translation>
    </message>
    <message>
        <source>Reading scans and photos needs macOS 15, or else the Tesseract program.</source>
        <translation>识别扫描件和照片需要 macOS 15，或者 Tesseract 程序。</translation>
    </message>
    <message>
        <source>Install it with Homebrew (brew install tesseract) or MacPorts, and try again.</source>
        <translation>请用 Homebrew（brew install tesseract）或 MacPorts 安装，然后重试。</translation>
    </message>
    <message>
        <source>Reading scans and photos needs the tesserocr library, which is not installed.</source>
        <translation>识别扫描件和照片需要 tesserocr 库，但该库尚未安装。</translation>
    </message>
    <message>
        <source>Install Tolka again, or install the Tesseract program.</source>
        <translation>请重新安装 Tolka，或安装 Tesseract 程序。</translation>
    </message>
    <message>
        <source>Tesseract failed with the data {names} in {folder}: {reason}.</source>
        <translation>Tesseract 使用 {folder} 中的数据 {names} 时出错：{reason}。</translation>
    </message>
    <message>
        <source>If memory is short, free some. Otherwise install that language data again.</source>
        <translation>如果内存不足，请释放一些内存；否则请重新安装该语言数据。</translation>
    </message>
    <message>
        <source>A cue cannot have {lines} line(s) of {columns} columns.</source>
        <translation>一条字幕不能设为 {lines} 行、每行 {columns} 列。</translation>
    </message>
    <message>
        <source>Allow {lines[0]} to {lines[1]} lines of {columns[0]} to {columns[1]} columns.</source>
        <translation>请设为 {lines[0]} 至 {lines[1]} 行、每行 {columns[0]} 至 {columns[1]} 列。</translation>
    </message>
    <message>
        <source>A cue cannot last from {min_seconds} to {max_seconds} seconds.</source>
        <translation>字幕时长不能设为 {min_seconds} 至 {max_seconds} 秒。</translation>
    </message>
    <message>
        <source>Give a longest time of {max_seconds[0]} to {max_seconds[1]} seconds, and a shortest time below it.</source>
        <translation>请将最长时间设为 {max_seconds[0]} 至 {max_seconds[1]} 秒，并让最短时间小于该值。</translation>
    </message>
    <message>
        <source>A cue cannot be read at {speed} characters a second.</source>
        <translation>字幕的阅读速度不能设为每秒 {speed} 个字符。</translation>
    </message>
    <message>
        <source>Give a speed of {range[0]} to {range[1]}.</source>
        <translation>请将速度设为 {range[0]} 至 {range[1]}。</translation>
    </message>
    <message>
        <source>The speaker model failed its self-test: it gave wrong values for a known sound.</source>
        <translation>说话人模型未通过自检：对已知声音给出了错误的数值。</translation>
    </message>
    <message>
        <source>Run `app doctor` to check the libraries, then install the model again.</source>
        <translation>请运行 `app doctor` 检查程序库，然后重新安装模型。</translation>
    </message>
    <message>
        <source>This speech model does not know the language &apos;{language}&apos;.</source>
        <translation>此语音模型不支持语言“{language}”。</translation>
    </message>
    <message>
        <source>It knows: {languages}.</source>
        <translation>它支持：{languages}。</translation>
    </message>
    <message>
        <source>This speech model was not trained to translate.</source>
        <translation>此语音模型未经过翻译训练。</translation>
    </message>
    <message>
        <source>Some speech seems to be in another language, and is flagged. To have it transcribed, install whisper-small and transcribe the recording again.</source>
        <translation>部分语音似乎是另一种语言，已加上标记。要转写这些内容，请安装 whisper-small 并重新转写录音。</translation>
    </message>
    <message>
        <source>The speech model failed its self-test: it heard “{heard}” in the sample recording.</source>
        <translation>语音模型未通过自检：它把示例录音听成了“{heard}”。</translation>
    </message>
    <message>
        <source>{path} was written by a newer version of Tolka.</source>
        <translation>{path} 是由更新版本的 Tolka 写入的。</translation>
    </message>
    <message>
        <source>Update Tolka, or give this version a folder of its own with TOLKA_HOME.</source>
        <translation>请更新 Tolka，或用 TOLKA_HOME 为此版本指定单独的文件夹。</translation>
    </message>
    <message>
        <source>{path} cannot be written: {reason}.</source>
        <translation>无法写入 {path}：{reason}。</translation>
    </message>
    <message>
        <source>Parts of a stored record cannot be read, and are left out: {parts}. The whole record is kept as {path}.</source>
        <translation>一条已存储记录的部分内容无法读取，已被略过：{parts}。完整记录已保留为 {path}。</translation>
    </message>
    <message>
        <source>The language detector cannot be unpacked: {reason}.</source>
        <translation>无法解压语言检测器：{reason}。</translation>
    </message>
    <message>
        <source>Free some space on the disk that holds temporary files.</source>
        <translation>请在存放临时文件的磁盘上腾出一些空间。</translation>
    </message>
    <message>
        <source>Models of the family “{family}” do not translate.</source>
        <translation>“{family}”系列的模型不能翻译。</translation>
    </message>
    <message>
        <source>This model cannot translate into {target}.</source>
        <translation>此模型无法翻译为{target}。</translation>
    </message>
    <message>
        <source>It translates into {targets}. {other_models}</source>
        <translation>它可以翻译为{targets}。{other_models}</translation>
    </message>
    <message>
        <source>This model cannot translate from {source}.</source>
        <translation>此模型不支持以{source}为源语言。</translation>
    </message>
    <message>
        <source>It translates from {sources}. {other_models}</source>
        <translation>它支持的源语言有{sources}。{other_models}</translation>
    </message>
    <message>
        <source>{name} ({code})</source>
        <translation>{name}（{code}）</translation>
    </message>
    <message>
        <source>Save it as CSV or XLSX, with terms in one column and translations in the next.</source>
        <translation>请将其保存为 CSV 或 XLSX，一列放术语，下一列放译文。</translation>
    </message>
    <message>
        <source>The glossary {name} is not UTF-8 and was read as {encoding}. If its letters come out wrong, save it as XLSX or as CSV in UTF-8.</source>
        <translation>术语表 {name} 不是 UTF-8 编码，已按 {encoding} 读取。如果出现乱码，请将其保存为 XLSX 或 UTF-8 编码的 CSV。</translation>
    </message>
    <message>
        <source>The glossary {path} cannot be read: {reason}.</source>
        <translation>无法读取术语表 {path}：{reason}。</translation>
    </message>
    <message>
        <source>The glossary {path} cannot be used. {cause}</source>
        <translation>无法使用术语表 {path}。{cause}</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>其内容为空。</translation>
    </message>
    <message>
        <source>Line {line_num} cannot be read: {error}.</source>
        <translation>无法读取第 {line_num} 行：{error}。</translation>
    </message>
    <message>
        <source>A quotation mark before line {number} is not closed.</source>
        <translation>第 {number} 行之前有一个引号没有闭合。</translation>
    </message>
    <message>
        <source>its sheets cannot be read</source>
        <translation>其工作表无法读取</translation>
    </message>
    <message>
        <source>Row {number} has a translation but no term.</source>
        <translation>第 {number} 行有译文，但没有术语。</translation>
    </message>
    <message>
        <source>Add the term.</source>
        <translation>请补上术语。</translation>
    </message>
    <message>
        <source>Row {number} translates “{text}” as “{wording}”, but an earlier row has “{earlier}”.</source>
        <translation>第 {number} 行将“{text}”译为“{wording}”，但前面有一行译为“{earlier}”。</translation>
    </message>
    <message>
        <source>Remove one of the two.</source>
        <translation>请移除其中一个。</translation>
    </message>
    <message>
        <source>A glossary cannot be written as {suffix}.</source>
        <translation>术语表不能保存为 {suffix}。</translation>
    </message>
    <message>
        <source>End its name with .xlsx or .csv.</source>
        <translation>请让其名称以 .xlsx 或 .csv 结尾。</translation>
    </message>
    <message>
        <source>The glossary {path} cannot be written: {reason}.</source>
        <translation>无法写入术语表 {path}：{reason}。</translation>
    </message>
    <message>
        <source>Check that the folder can be written to and has room.</source>
        <translation>请确认该文件夹可写入且有剩余空间。</translation>
    </message>
    <message>
        <source>The translation memory has nothing in {language}.</source>
        <translation>翻译记忆库中没有{language}的内容。</translation>
    </message>
    <message>
        <source>The translation memory {path} cannot be used. {cause}</source>
        <translation>无法使用翻译记忆库 {path}。{cause}</translation>
    </message>
    <message>
        <source>The translation memory {path} cannot be read: {reason}.</source>
        <translation>无法读取翻译记忆库 {path}：{reason}。</translation>
    </message>
    <message>
        <source>Update Tolka, or switch the translation memory off in Settings.</source>
        <translation>请更新 Tolka，或在“设置”中关闭翻译记忆库。</translation>
    </message>
    <message>
        <source>The translation memory {path} cannot be used: {reason}.</source>
        <translation>无法使用翻译记忆库 {path}：{reason}。</translation>
    </message>
    <message>
        <source>Check that the disk has room. If the file is damaged, put a copy in its place, or clear the memory or switch it off in Settings.</source>
        <translation>请确认磁盘有剩余空间。如果文件已损坏，请用副本替换，或在“设置”中清空或关闭翻译记忆库。</translation>
    </message>
    <message>
        <source>Export it again as TMX from the program that made it.</source>
        <translation>请用创建它的程序重新导出为 TMX。</translation>
    </message>
    <message>
        <source>Texts in languages that Tolka does not know are left out: {tags}.</source>
        <translation>已略过 Tolka 不支持的语言的文本：{tags}。</translation>
    </message>
    <message numerus="yes">
        <source>Entries that have no text in two languages are left out: {count}.</source>
        <translation>
            <numerusform>已略过 {count} 个不具备两种语言文本的条目。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is damaged, or is no TMX file ({reason}).</source>
        <translation>它已损坏，或不是 TMX 文件（{reason}）。</translation>
    </message>
    <message>
        <source>It is XML, but not TMX.</source>
        <translation>它是 XML，但不是 TMX。</translation>
    </message>
    <message>
        <source>The model in {folder} cannot be loaded ({error}).</source>
        <translation>无法加载 {folder} 中的模型（{error}）。</translation>
    </message>
    <message>
        <source>it stopped with an error ({error})</source>
        <translation>它因出错而停止（{error}）</translation>
    </message>
    <message>
        <source>for “{text}” it gave “{answer}”, where “{expected}” was expected</source>
        <translation>对于“{text}”，它给出了“{answer}”，而正确结果应为“{expected}”</translation>
    </message>
    <message>
        <source>its summary has little to do with the text</source>
        <translation>其摘要与文本关系不大</translation>
    </message>
    <message>
        <source>The model failed its self-test: {detail}.</source>
        <translation>模型未通过自检：{detail}。</translation>
    </message>
    <message>
        <source>The sentence&apos;s formatting cannot be kept with its fixed parts in this order.</source>
        <translation>固定内容按此顺序排列时，无法保留句子的格式。</translation>
    </message>
    <message>
        <source>Put code and placeholders back in the order they had.</source>
        <translation>请将代码和占位符恢复为原来的顺序。</translation>
    </message>
    <message>
        <source>The correction lacks “{wording}”, which must stay as it is.</source>
        <translation>修改后的内容缺少“{wording}”，而它必须保持原样。</translation>
    </message>
    <message>
        <source>Put it back into the sentence.</source>
        <translation>请将其放回句子中。</translation>
    </message>
    <message>
        <source>Text that is already in {target} is left as it is.</source>
        <translation>已经是{target}的文本保持不变。</translation>
    </message>
    <message>
        <source>Transcripts have no format “{name}”.</source>
        <translation>转写稿没有“{name}”这种格式。</translation>
    </message>
    <message>
        <source>Choose from {formats}.</source>
        <translation>请从 {formats} 中选择。</translation>
    </message>
    <message>
        <source>Use a JSON transcript as Tolka wrote it, or transcribe the recording again.</source>
        <translation>请使用由 Tolka 生成且未经改动的 JSON 转写稿，或重新转写录音。</translation>
    </message>
    <message>
        <source>The transcript is not valid JSON ({error}).</source>
        <translation>此转写稿不是有效的 JSON（{error}）。</translation>
    </message>
    <message>
        <source>The JSON file is not a transcript: it has no version.</source>
        <translation>此 JSON 文件不是转写稿：其中没有版本号。</translation>
    </message>
    <message>
        <source>The transcript has the newer format version {version}.</source>
        <translation>此转写稿使用了更新的格式版本 {version}。</translation>
    </message>
    <message>
        <source>The transcript is damaged: {error}.</source>
        <translation>转写稿已损坏：{error}。</translation>
    </message>
    <message>
        <source>A segment of the transcript is damaged: {error}.</source>
        <translation>转写稿中有一个片段已损坏：{error}。</translation>
    </message>
    <message>
        <source>Segment {number} of the transcript runs from {start} to {end}.</source>
        <translation>转写稿第 {number} 个片段的时间是从 {start} 到 {end}。</translation>
    </message>
    <message>
        <source>Give it a start of 0 or more and an end after that, in seconds.</source>
        <translation>请以秒为单位，将开始时间设为不小于 0，结束时间设在其后。</translation>
    </message>
    <message>
        <source>An entry needs both a sentence and its translation.</source>
        <translation>每个条目必须同时有句子和译文。</translation>
    </message>
    <message>
        <source>To remove it, use “Delete”.</source>
        <translation>要移除它，请使用“删除”。</translation>
    </message>
    <message>
        <source>The picture of {name} cannot be shown.</source>
        <translation>无法显示 {name} 的画面。</translation>
    </message>
    <message>
        <source>Check that it plays in a media player, or export it again as H.264.</source>
        <translation>请检查它能否在媒体播放器中播放，或将其重新导出为 H.264。</translation>
    </message>
    <message>
        <source>Export the video as MP4 and embed the subtitles in that, or deliver them as files.</source>
        <translation>请将视频导出为 MP4 后再嵌入字幕，或以单独的文件交付字幕。</translation>
    </message>
    <message>
        <source>{name} cannot be copied as it is: {reason}.</source>
        <translation>无法照原样复制 {name}：{reason}。</translation>
    </message>
    <message>
        <source>its tracks change on the way</source>
        <translation>其轨道在中途发生变化</translation>
    </message>
    <message>
        <source>The copy may be shown too narrow or too wide. Check it in a player.</source>
        <translation>副本的画面可能显得过窄或过宽。请在播放器中检查。</translation>
    </message>
    <message>
        <source>an unknown codec</source>
        <translation>未知编码</translation>
    </message>
    <message>
        <source>{name} has a track in {codec}, which a subtitled copy cannot hold.</source>
        <translation>{name} 有一条轨道（{codec}）无法放入带字幕的副本。</translation>
    </message>
    <message>
        <source>The speaker model in {folder} cannot be read.</source>
        <translation>无法读取 {folder} 中的说话人模型。</translation>
    </message>
    <message>
        <source>The catalogue {path} cannot be used: {detail}.</source>
        <translation>无法使用模型目录 {path}：{detail}。</translation>
    </message>
    <message>
        <source>Correct it (docs/models.md gives the format), or unset TOLKA_CATALOG.</source>
        <translation>请修正它（格式见 docs/models.md），或取消设置 TOLKA_CATALOG。</translation>
    </message>
    <message>
        <source>{name} is only a Git LFS pointer.</source>
        <translation>{name} 只是一个 Git LFS 指针。</translation>
    </message>
    <message>
        <source>Run `git lfs pull` in its folder.</source>
        <translation>请在其文件夹中运行 `git lfs pull`。</translation>
    </message>
    <message>
        <source>{name} cannot be read ({error}).</source>
        <translation>无法读取 {name}（{error}）。</translation>
    </message>
    <message>
        <source>If memory or disk space is short, free some and try again: the download is kept.</source>
        <translation>如果内存或磁盘空间不足，请释放一些后重试：已下载的内容会保留。</translation>
    </message>
    <message>
        <source>The activation function “{activation}” is not supported.</source>
        <translation>不支持激活函数“{activation}”。</translation>
    </message>
    <message>
        <source>The ids in {file_name} do not run from 0 without gaps.</source>
        <translation>{file_name} 中的 ID 不是从 0 开始连续编号的。</translation>
    </message>
    <message>
        <source>The encoder and decoder differ in their number of heads.</source>
        <translation>编码器与解码器的注意力头数量不同。</translation>
    </message>
    <message>
        <source>vocab.json and the {languages} languages make {tokens} tokens, but the model has {size}.</source>
        <translation>vocab.json 加上 {languages} 种语言共有 {tokens} 个词元，但模型有 {size} 个。</translation>
    </message>
    <message>
        <source>There is no file or folder {source}.</source>
        <translation>文件或文件夹 {source} 不存在。</translation>
    </message>
    <message>
        <source>{file} is the file of {name}.</source>
        <translation>{file} 是 {name} 的文件。</translation>
    </message>
    <message>
        <source>Language data is found by its name.</source>
        <translation>语言数据是按其名称查找的。</translation>
    </message>
    <message>
        <source>{filename} cannot be read: {reason}.</source>
        <translation>无法读取 {filename}：{reason}。</translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation>请检查其权限。</translation>
    </message>
    <message>
        <source>Merge it into its base model (PEFT&apos;s merge_and_unload), save that, and import it.</source>
        <translation>请将其合并到基础模型中（使用 PEFT 的 merge_and_unload），保存后再导入。</translation>
    </message>
    <message>
        <source>Give the folder that holds config.json and model.safetensors.</source>
        <translation>请指定包含 config.json 和 model.safetensors 的文件夹。</translation>
    </message>
    <message>
        <source>“{name}” cannot be a model&apos;s name.</source>
        <translation>“{name}”不能用作模型名称。</translation>
    </message>
    <message>
        <source>If you trust it, load it with transformers, call save_pretrained, and import that folder.</source>
        <translation>如果您信任它，请用 transformers 加载，调用 save_pretrained，再导入所得的文件夹。</translation>
    </message>
    <message>
        <source>vocab.json and merges.txt do not agree ({error}).</source>
        <translation>vocab.json 与 merges.txt 不一致（{error}）。</translation>
    </message>
    <message>
        <source>The model {name} was made by a newer version of Tolka.</source>
        <translation>模型 {name} 是由更新版本的 Tolka 生成的。</translation>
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
        <translation>实时字幕目前未在保存。{error}</translation>
    </message>
    <message>
        <source>The rest of the sound is not kept. {error}</source>
        <translation>其余的录音不会保留。{error}</translation>
    </message>
    <message>
        <source>it is not saved as UTF-8 text</source>
        <translation>它未保存为 UTF-8 文本</translation>
    </message>
    <message>
        <source>it is not TOML ({error})</source>
        <translation>它不是 TOML（{error}）</translation>
    </message>
    <message>
        <source>it lacks the line `version = {number}`</source>
        <translation>它缺少 `version = {number}` 这一行</translation>
    </message>
    <message>
        <source>it has no [models.NAME] table</source>
        <translation>它没有 [models.NAME] 表</translation>
    </message>
    <message>
        <source>{name} has no {error}</source>
        <translation>{name} 缺少 {error}</translation>
    </message>
    <message>
        <source>in {name}, {error}</source>
        <translation>在 {name} 中，{error}</translation>
    </message>
    <message>
        <source>Check that all of its files are there, and that it is the kind it was given as.</source>
        <translation>请确认它的文件齐全，且类型与所指定的一致。</translation>
    </message>
    <message>
        <source>The model&apos;s {name} cannot be read.</source>
        <translation>无法读取模型的 {name}。</translation>
    </message>
    <message>
        <source>The model&apos;s {name} is not a JSON object.</source>
        <translation>模型的 {name} 不是 JSON 对象。</translation>
    </message>
    <message>
        <source>The model&apos;s weights do not fit its description.</source>
        <translation>模型的权重与其描述不符。</translation>
    </message>
    <message>
        <source>The model has no {name}.</source>
        <translation>模型缺少 {name}。</translation>
    </message>
    <message>
        <source>The model&apos;s config.json gives no usable {key}.</source>
        <translation>模型的 config.json 未提供可用的 {key}。</translation>
    </message>
    <message>
        <source>The model&apos;s config.json has no {error}.</source>
        <translation>模型的 config.json 缺少 {error}。</translation>
    </message>
    <message>
        <source>The model&apos;s tokenizer.json is not BART&apos;s.</source>
        <translation>模型的 tokenizer.json 不是 BART 的。</translation>
    </message>
    <message>
        <source>Preparing the model stopped unexpectedly.</source>
        <translation>模型的准备过程意外停止。</translation>
    </message>
    <message>
        <source>The model&apos;s {key} is not in its vocabulary.</source>
        <translation>模型的 {key} 不在其词表中。</translation>
    </message>
    <message>
        <source>The model&apos;s spiece.model cannot be read.</source>
        <translation>无法读取模型的 spiece.model。</translation>
    </message>
    <message>
        <source>{address}: {reason}.</source>
        <translation>{address}：{reason}。</translation>
    </message>
    <message>
        <source>It was reached from {address}.</source>
        <translation>该地址是从 {address} 跳转而来的。</translation>
    </message>
    <message>
        <source>HF_ENDPOINT names another server, and HTTPS_PROXY a proxy.</source>
        <translation>可用 HF_ENDPOINT 指定其他服务器，用 HTTPS_PROXY 指定代理。</translation>
    </message>
    <message>
        <source>The file can also be downloaded in a browser, and then imported.</source>
        <translation>也可以用浏览器下载此文件，然后导入。</translation>
    </message>
    <message>
        <source>{host} could not be reached for the download.</source>
        <translation>无法连接到 {host} 进行下载。</translation>
    </message>
    <message>
        <source>Check the internet connection and any firewall, and try again.</source>
        <translation>请检查网络连接和防火墙，然后重试。</translation>
    </message>
    <message>
        <source>If this network has a sign-in page, sign in. Otherwise try again later: the download continues where it stopped.</source>
        <translation>如果此网络有登录页面，请先登录；否则请稍后重试：下载会从中断处继续。</translation>
    </message>
    <message>
        <source>The download from {host} keeps failing.</source>
        <translation>从 {host} 下载屡次失败。</translation>
    </message>
    <message>
        <source>The download from {host} arrived damaged twice.</source>
        <translation>从 {host} 下载的文件两次都已损坏。</translation>
    </message>
    <message>
        <source>A virus scanner or this network may be altering it. Try another network.</source>
        <translation>可能是杀毒软件或此网络改动了文件。请尝试其他网络。</translation>
    </message>
    <message>
        <source>it has the wrong hash, and was discarded</source>
        <translation>其哈希值不正确，已被丢弃</translation>
    </message>
    <message>
        <source>{host} did not say which files {repository} has.</source>
        <translation>{host} 未告知 {repository} 包含哪些文件。</translation>
    </message>
    <message>
        <source>Download the model in a browser, and import its folder.</source>
        <translation>请用浏览器下载模型，然后导入其文件夹。</translation>
    </message>
    <message>
        <source>the answer has another form than Hugging Face&apos;s</source>
        <translation>响应的格式与 Hugging Face 的不同</translation>
    </message>
    <message>
        <source>the connection closed early</source>
        <translation>连接提前关闭</translation>
    </message>
    <message>
        <source>the answer was HTTP {status}</source>
        <translation>响应为 HTTP {status}</translation>
    </message>
    <message>
        <source>a web page came instead, perhaps a proxy&apos;s or a network&apos;s sign-in</source>
        <translation>收到的却是网页，可能是代理或网络的登录页面</translation>
    </message>
    <message>
        <source>{host} refused the download.</source>
        <translation>{host} 拒绝了下载请求。</translation>
    </message>
    <message>
        <source>Choose another model, or try again another day.</source>
        <translation>请选择其他模型，或改天再试。</translation>
    </message>
    <message>
        <source>A firewall may be blocking it. Try another network, or ask whoever runs this one to allow {host}.</source>
        <translation>可能是防火墙阻止了下载。请尝试其他网络，或请网络管理员允许访问 {host}。</translation>
    </message>
    <message>
        <source>the wrong part of the file came</source>
        <translation>收到的不是所需的那部分文件</translation>
    </message>
    <message>
        <source>it has {length} bytes there, not {size}</source>
        <translation>服务器上的文件有 {length} 字节，而不是 {size} 字节</translation>
    </message>
    <message>
        <source>The certificate of {host} is not trusted.</source>
        <translation>{host} 的证书不受信任。</translation>
    </message>
    <message>
        <source>Check this computer&apos;s date. On a company&apos;s network, ask whoever runs it to add its certificate to this computer.</source>
        <translation>请检查这台电脑的日期。如果使用的是公司网络，请让网络管理员将其证书添加到这台电脑。</translation>
    </message>
    <message>
        <source>Models that Tolka has saved keep their names and kinds.</source>
        <translation>由 Tolka 保存的模型会沿用原有的名称和类型。</translation>
    </message>
    <message>
        <source>Give a file of models that Tolka has saved, a model&apos;s folder, or its name on Hugging Face, such as openai/whisper-medium.</source>
        <translation>请指定由 Tolka 保存的模型包、模型的文件夹，或模型在 Hugging Face 上的名称，例如 openai/whisper-medium。</translation>
    </message>
    <message>
        <source>This is a LoRA adapter, not a whole model.</source>
        <translation>这是 LoRA 适配器，不是完整的模型。</translation>
    </message>
    <message>
        <source>The model has no config.json.</source>
        <translation>模型缺少 config.json。</translation>
    </message>
    <message>
        <source>{name} is the name of a different model that Tolka offers.</source>
        <translation>{name} 是 Tolka 提供的另一个模型的名称。</translation>
    </message>
    <message>
        <source>The model&apos;s model_type is “{model_type}”, which Tolka cannot run.</source>
        <translation>模型的 model_type 是“{model_type}”，Tolka 无法运行。</translation>
    </message>
    <message>
        <source>The model&apos;s config.json has no model_type.</source>
        <translation>模型的 config.json 缺少 model_type。</translation>
    </message>
    <message>
        <source>Import a Whisper, Parakeet, M2M-100, SMALL-100, T5 or BART model, as transformers saves it.</source>
        <translation>请导入以 transformers 格式保存的 Whisper、Parakeet、M2M-100、SMALL-100、T5 或 BART 模型。</translation>
    </message>
    <message>
        <source>The model is not {named}: its model_type is {model_type}.</source>
        <translation>此模型不是 {named}：其 model_type 是 {model_type}。</translation>
    </message>
    <message>
        <source>Its files do not say whether it is a SMALL-100 or an M2M-100 model, and the wrong choice gives gibberish.</source>
        <translation>从其文件无法判断它是 SMALL-100 还是 M2M-100 模型，而选错会导致输出混乱。</translation>
    </message>
    <message>
        <source>The model lacks these files: {missing}.</source>
        <translation>模型缺少以下文件：{missing}。</translation>
    </message>
    <message>
        <source>Put the model in a folder, add the tokenizer files of the model it was fine-tuned from, and import that folder.</source>
        <translation>请将模型放入一个文件夹，加入微调所用基础模型的分词器文件，然后导入该文件夹。</translation>
    </message>
    <message>
        <source>The model has {present} of its {total} weight files.</source>
        <translation>模型应有 {total} 个权重文件，现有 {present} 个。</translation>
    </message>
    <message>
        <source>Download the rest, and remove any left from another model.</source>
        <translation>请下载其余文件，并移除其他模型遗留的文件。</translation>
    </message>
    <message>
        <source>The model has no model.safetensors. Tolka does not open pytorch_model.bin or other pickled weights, because they can run code.</source>
        <translation>模型缺少 model.safetensors。Tolka 不会打开 pytorch_model.bin 或其他 pickle 格式的权重，因为它们可能执行代码。</translation>
    </message>
    <message>
        <source>The model {name} needs {needed} of free space, and the disk that holds {folder} has {free}.</source>
        <translation>模型 {name} 需要 {needed} 可用空间，而 {folder} 所在的磁盘只剩 {free}。</translation>
    </message>
    <message>
        <source>Free some space, or choose a smaller model.</source>
        <translation>请腾出一些空间，或选择较小的模型。</translation>
    </message>
    <message>
        <source>TOLKA_HOME names another folder for the models.</source>
        <translation>可用 TOLKA_HOME 为模型指定其他文件夹。</translation>
    </message>
    <message>
        <source>Choose a folder that exists and has room.</source>
        <translation>请选择一个已存在且有剩余空间的文件夹。</translation>
    </message>
    <message>
        <source>{path} cannot be read: {reason}.</source>
        <translation>无法读取 {path}：{reason}。</translation>
    </message>
    <message>
        <source>it has {size} bytes, not {pinned}</source>
        <translation>它有 {size} 字节，而不是 {pinned} 字节</translation>
    </message>
    <message>
        <source>its hash differs</source>
        <translation>其哈希值不同</translation>
    </message>
    <message>
        <source>Run: &quot;{executable}&quot; -m pip install --upgrade &quot;{fix}&quot;</source>
        <translation>请运行：&quot;{executable}&quot; -m pip install --upgrade &quot;{fix}&quot;</translation>
    </message>
    <message>
        <source>{libraries}: {effect}.</source>
        <translation>{libraries}：{effect}。</translation>
    </message>
    <message>
        <source>The model {name} cannot be written to {root}: {reason}.</source>
        <translation>无法将模型 {name} 写入 {root}：{reason}。</translation>
    </message>
    <message>
        <source>The model {name} is damaged: {files} changed or went missing.</source>
        <translation>模型 {name} 已损坏：{files} 已被更改或丢失。</translation>
    </message>
    <message>
        <source>A model called {name} is already installed.</source>
        <translation>已安装名为 {name} 的模型。</translation>
    </message>
    <message>
        <source>The model in {folder} was installed by a newer Tolka.</source>
        <translation>{folder} 中的模型是由更新版本的 Tolka 安装的。</translation>
    </message>
    <message>
        <source>Update Tolka, or remove the model and install it again.</source>
        <translation>请更新 Tolka，或移除该模型后重新安装。</translation>
    </message>
    <message>
        <source>The speech model in {folder} is damaged.</source>
        <translation>{folder} 中的语音模型已损坏。</translation>
    </message>
</context>
<context>
    <name>EntryModel</name>
    <message>
        <source>Live session</source>
        <translation>实时会话</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Has corrections</source>
        <translation>有修改</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
</context>
<context>
    <name>EntryTable</name>
    <message>
        <source>Past work</source>
        <translation>以往任务</translation>
    </message>
    <message>
        <source>Has corrections</source>
        <translation>有修改</translation>
    </message>
</context>
<context>
    <name>ExportMenu</name>
    <message>
        <source>Video with subtitles…</source>
        <translation>带字幕的视频…</translation>
    </message>
    <message>
        <source>Word document…</source>
        <translation>Word 文档…</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>转写稿</translation>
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
        <translation>转写稿与{language}对照</translation>
    </message>
    <message>
        <source>Original with {language}</source>
        <translation>原文与{language}对照</translation>
    </message>
    <message>
        <source>Word document (*.docx)</source>
        <translation>Word 文档 (*.docx)</translation>
    </message>
    <message>
        <source>Plain text (*.txt)</source>
        <translation>纯文本 (*.txt)</translation>
    </message>
    <message>
        <source>SubRip subtitles (*.srt)</source>
        <translation>SubRip 字幕 (*.srt)</translation>
    </message>
    <message>
        <source>WebVTT subtitles (*.vtt)</source>
        <translation>WebVTT 字幕 (*.vtt)</translation>
    </message>
    <message>
        <source>JSON with word times (*.json)</source>
        <translation>含逐词时间的 JSON (*.json)</translation>
    </message>
    <message>
        <source>Who spoke when (*.rttm)</source>
        <translation>谁在何时说话 (*.rttm)</translation>
    </message>
    <message>
        <source>SubStation Alpha subtitles (*.{suffix})</source>
        <translation>SubStation Alpha 字幕 (*.{suffix})</translation>
    </message>
    <message>
        <source>Video (*.{suffix})</source>
        <translation>视频 (*.{suffix})</translation>
    </message>
</context>
<context>
    <name>FileQueue</name>
    <message>
        <source>Waiting for your answer about the download</source>
        <translation>正在等待您确认是否下载</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Already done</source>
        <translation>之前已完成</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Places to check in Review: {count}</source>
        <translation>有 {count} 处需在“校对”中核对</translation>
    </message>
    <message>
        <source>Ready for Review</source>
        <translation>可以校对了</translation>
    </message>
</context>
<context>
    <name>FilesPage</name>
    <message>
        <source>Add folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Drop recordings or documents here</source>
        <translation>将录音或文档拖放到此处</translation>
    </message>
    <message>
        <source>Audio and video become text and subtitles. Word, PowerPoint, Excel, PDF, e-book, web and subtitle files are translated. Scans and photos are read.</source>
        <translation>可将音频和视频转为文本和字幕，翻译 Word、PowerPoint、Excel、PDF、电子书、网页和字幕文件，并识别扫描件和照片中的文字。</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>Add recordings or documents</source>
        <translation>添加录音或文档</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>添加文件夹</translation>
    </message>
    <message>
        <source>Watch a folder</source>
        <translation>监视文件夹</translation>
    </message>
    <message>
        <source>Watching {folder}</source>
        <translation>正在监视 {folder}</translation>
    </message>
    <message>
        <source>Each new file is added as soon as it has been saved completely.</source>
        <translation>每个新文件一保存完毕就会被添加。</translation>
    </message>
    <message>
        <source>Details for {name}</source>
        <translation>{name} 的详情</translation>
    </message>
    <message>
        <source>{name} has corrections. Start over?</source>
        <translation>{name} 含有修改。要从头重做吗？</translation>
    </message>
    <message numerus="yes">
        <source>%n of these files have corrections. Start over?</source>
        <translation>
            <numerusform>其中 %n 个文件含有修改。要从头重做吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop watching</source>
        <translation>停止监视</translation>
    </message>
    <message>
        <source>The new text and files will not have them. The corrected text is kept as an earlier version, which you can restore in the Library.</source>
        <translation>新的文本和文件不会包含这些修改。修改过的文本会保留为较早版本，可在“资料库”中恢复。</translation>
    </message>
    <message>
        <source>Keep my text</source>
        <translation>保留我的文本</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>从头重做</translation>
    </message>
    <message>
        <source>The list of files is damaged.</source>
        <translation>文件列表已损坏。</translation>
    </message>
    <message>
        <source>There is nothing to do in that folder.</source>
        <translation>该文件夹中没有可处理的内容。</translation>
    </message>
    <message>
        <source>It holds no recording or document of a kind that Tolka reads.</source>
        <translation>其中没有 Tolka 能读取的录音或文档。</translation>
    </message>
    <message>
        <source>{path} could not be opened.</source>
        <translation>无法打开 {path}。</translation>
    </message>
    <message>
        <source>It may have been moved, or no program is set to open this kind of file.</source>
        <translation>它可能已被移动，或尚未设置用于打开此类文件的程序。</translation>
    </message>
    <message>
        <source>The sample cannot be copied to {path}.</source>
        <translation>无法将示例复制到 {path}。</translation>
    </message>
    <message>
        <source>Check that the disk has room.</source>
        <translation>请确认磁盘有剩余空间。</translation>
    </message>
</context>
<context>
    <name>Finder</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>查找和替换</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>全词匹配</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Where to replace</source>
        <translation>替换范围</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>{place} of {total}</source>
        <translation>{place} / {total}</translation>
    </message>
    <message>
        <source>{count} found</source>
        <translation>找到 {count} 处</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
</context>
<context>
    <name>FrameRateDialog</name>
    <message>
        <source>This video has {rate:.5g} frames a second.</source>
        <translation>此视频为每秒 {rate:.5g} 帧。</translation>
    </message>
    <message>
        <source>Made for</source>
        <translation>原帧率</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>To play at</source>
        <translation>目标帧率</translation>
    </message>
</context>
<context>
    <name>Glossaries</name>
    <message>
        <source>My glossary</source>
        <translation>我的术语表</translation>
    </message>
    <message>
        <source>Unnamed glossary {key}</source>
        <translation>未命名术语表 {key}</translation>
    </message>
</context>
<context>
    <name>GlossaryChoice</name>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Your own names and terms, and how to translate them. Glossaries are made in Settings, and also apply to typed text and live captions.</source>
        <translation>您自己的名称和术语及其译法。术语表在“设置”中创建，也适用于输入的文本和实时字幕。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>GlossaryEditor</name>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>New glossary</source>
        <translation>新建术语表</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>术语</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>译文</translation>
    </message>
    <message>
        <source>Only into (language)</source>
        <translation>限定目标语言</translation>
    </message>
    <message>
        <source>A term with no translation is kept as it is, such as a surname. Transcription also expects these spellings.</source>
        <translation>没有译文的术语（如姓氏）会保持原样。转写时也会留意这些写法。</translation>
    </message>
    <message>
        <source>Remove term</source>
        <translation>移除术语</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Glossary terms</source>
        <translation>术语表中的术语</translation>
    </message>
    <message>
        <source>Glossaries (*.csv *.tsv *.txt *.xlsx);;All files (*)</source>
        <translation>术语表 (*.csv *.tsv *.txt *.xlsx);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Import a glossary</source>
        <translation>导入术语表</translation>
    </message>
    <message>
        <source>Term ({language})</source>
        <translation>术语（{language}）</translation>
    </message>
</context>
<context>
    <name>GlossaryList</name>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Your glossaries</source>
        <translation>您的术语表</translation>
    </message>
    <message>
        <source>Names to keep, and terms to translate your way. Choose one on the Files page.</source>
        <translation>需保持原样的名称，以及按您的方式翻译的术语。请在“文件”页面选用。</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>新建…</translation>
    </message>
    <message>
        <source>Its file cannot be read</source>
        <translation>无法读取其文件</translation>
    </message>
    <message>
        <source>Terms: {count}</source>
        <translation>{count} 条术语</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Change its terms or its name</source>
        <translation>更改其术语或名称</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel 工作簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>在文件夹中显示</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>已导出。</translation>
    </message>
    <message>
        <source>Delete the glossary “{name}”?</source>
        <translation>要删除术语表“{name}”吗？</translation>
    </message>
    <message>
        <source>Its terms cannot be brought back, unless you export them first. Files that are waiting with it are done without a glossary.</source>
        <translation>除非先导出，否则其中的术语无法恢复。已选用它且仍在等待的文件，处理时将不使用术语表。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>HistoryRow</name>
    <message>
        <source>Show folder</source>
        <translation>显示文件夹</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>清除…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>The library, the file list, unfinished work, the log: {size}. Corrected work stays until you delete it.</source>
        <translation>资料库、文件列表、未完成的任务和日志：{size}。修改过的内容会一直保留，直到您将其删除。</translation>
    </message>
    <message>
        <source>The library is emptied, with its live sessions and any corrections made in Review. Your files, results, models, glossaries, translation memory and settings stay.</source>
        <translation>资料库将被清空，包括其中的实时会话以及在“校对”中所做的修改。您的文件、结果、模型、术语表、翻译记忆库和设置都会保留。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Clear the history?</source>
        <translation>要清除历史记录吗？</translation>
    </message>
    <message>
        <source>These have corrections, which cannot be brought back: {names}.</source>
        <translation>以下内容含有修改，清除后无法恢复：{names}。</translation>
    </message>
    <message>
        <source>Clear the history, with your corrections?</source>
        <translation>要连同您的修改一起清除历史记录吗？</translation>
    </message>
    <message>
        <source>Let it finish or cancel it, then clear the history.</source>
        <translation>请等待任务完成或将其取消，然后再清除历史记录。</translation>
    </message>
    <message>
        <source>Tolka is still working.</source>
        <translation>Tolka 仍在处理任务。</translation>
    </message>
    <message>
        <source>The history is cleared.</source>
        <translation>历史记录已清除。</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import a model</source>
        <translation>导入模型</translation>
    </message>
    <message>
        <source>Model to import</source>
        <translation>要导入的模型</translation>
    </message>
    <message>
        <source>A file, a folder, or a model&apos;s address on Hugging Face</source>
        <translation>文件、文件夹，或模型在 Hugging Face 上的地址</translation>
    </message>
    <message>
        <source>Its own name</source>
        <translation>沿用原名</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>自动检测</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Add the models that Tolka has saved on another computer, or a model that you have downloaded yourself. Tolka can use Whisper, Parakeet, M2M-100, SMALL-100 and T5 models, such as one that was trained further for your language.</source>
        <translation>添加 Tolka 在其他电脑上保存的模型，或您自己下载的模型。Tolka 可以使用 Whisper、Parakeet、M2M-100、SMALL-100 和 T5 模型，例如针对您的语言进一步训练过的模型。</translation>
    </message>
    <message>
        <source>Needed only for a SMALL-100 or M2M-100 translator.</source>
        <translation>仅 SMALL-100 或 M2M-100 翻译模型需要此项。</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>基础模型</translation>
    </message>
    <message>
        <source>Choose a file of models</source>
        <translation>选择模型包</translation>
    </message>
    <message>
        <source>Choose a model&apos;s folder</source>
        <translation>选择模型的文件夹</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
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
        <translation>南非荷兰语</translation>
    </message>
    <message>
        <source>Amharic</source>
        <translation>阿姆哈拉语</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>阿拉伯语</translation>
    </message>
    <message>
        <source>Assamese</source>
        <translation>阿萨姆语</translation>
    </message>
    <message>
        <source>Asturian</source>
        <translation>阿斯图里亚斯语</translation>
    </message>
    <message>
        <source>Azerbaijani</source>
        <translation>阿塞拜疆语</translation>
    </message>
    <message>
        <source>Bashkir</source>
        <translation>巴什基尔语</translation>
    </message>
    <message>
        <source>Belarusian</source>
        <translation>白俄罗斯语</translation>
    </message>
    <message>
        <source>Bulgarian</source>
        <translation>保加利亚语</translation>
    </message>
    <message>
        <source>Bengali</source>
        <translation>孟加拉语</translation>
    </message>
    <message>
        <source>Tibetan</source>
        <translation>藏语</translation>
    </message>
    <message>
        <source>Breton</source>
        <translation>布列塔尼语</translation>
    </message>
    <message>
        <source>Bosnian</source>
        <translation>波斯尼亚语</translation>
    </message>
    <message>
        <source>Catalan</source>
        <translation>加泰罗尼亚语</translation>
    </message>
    <message>
        <source>Cebuano</source>
        <translation>宿务语</translation>
    </message>
    <message>
        <source>Czech</source>
        <translation>捷克语</translation>
    </message>
    <message>
        <source>Welsh</source>
        <translation>威尔士语</translation>
    </message>
    <message>
        <source>Danish</source>
        <translation>丹麦语</translation>
    </message>
    <message>
        <source>German</source>
        <translation>德语</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>希腊语</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英语</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>西班牙语</translation>
    </message>
    <message>
        <source>Estonian</source>
        <translation>爱沙尼亚语</translation>
    </message>
    <message>
        <source>Basque</source>
        <translation>巴斯克语</translation>
    </message>
    <message>
        <source>Persian</source>
        <translation>波斯语</translation>
    </message>
    <message>
        <source>Fula</source>
        <translation>富拉语</translation>
    </message>
    <message>
        <source>Finnish</source>
        <translation>芬兰语</translation>
    </message>
    <message>
        <source>Faroese</source>
        <translation>法罗语</translation>
    </message>
    <message>
        <source>French</source>
        <translation>法语</translation>
    </message>
    <message>
        <source>Western Frisian</source>
        <translation>西弗里西亚语</translation>
    </message>
    <message>
        <source>Irish</source>
        <translation>爱尔兰语</translation>
    </message>
    <message>
        <source>Scottish Gaelic</source>
        <translation>苏格兰盖尔语</translation>
    </message>
    <message>
        <source>Galician</source>
        <translation>加利西亚语</translation>
    </message>
    <message>
        <source>Gujarati</source>
        <translation>古吉拉特语</translation>
    </message>
    <message>
        <source>Hausa</source>
        <translation>豪萨语</translation>
    </message>
    <message>
        <source>Hawaiian</source>
        <translation>夏威夷语</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>希伯来语</translation>
    </message>
    <message>
        <source>Hindi</source>
        <translation>印地语</translation>
    </message>
    <message>
        <source>Croatian</source>
        <translation>克罗地亚语</translation>
    </message>
    <message>
        <source>Haitian Creole</source>
        <translation>海地克里奥尔语</translation>
    </message>
    <message>
        <source>Hungarian</source>
        <translation>匈牙利语</translation>
    </message>
    <message>
        <source>Armenian</source>
        <translation>亚美尼亚语</translation>
    </message>
    <message>
        <source>Indonesian</source>
        <translation>印度尼西亚语</translation>
    </message>
    <message>
        <source>Igbo</source>
        <translation>伊博语</translation>
    </message>
    <message>
        <source>Ilocano</source>
        <translation>伊洛卡诺语</translation>
    </message>
    <message>
        <source>Icelandic</source>
        <translation>冰岛语</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>意大利语</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日语</translation>
    </message>
    <message>
        <source>Javanese</source>
        <translation>爪哇语</translation>
    </message>
    <message>
        <source>Georgian</source>
        <translation>格鲁吉亚语</translation>
    </message>
    <message>
        <source>Kazakh</source>
        <translation>哈萨克语</translation>
    </message>
    <message>
        <source>Khmer</source>
        <translation>高棉语</translation>
    </message>
    <message>
        <source>Kannada</source>
        <translation>卡纳达语</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩语</translation>
    </message>
    <message>
        <source>Latin</source>
        <translation>拉丁语</translation>
    </message>
    <message>
        <source>Luxembourgish</source>
        <translation>卢森堡语</translation>
    </message>
    <message>
        <source>Ganda</source>
        <translation>卢干达语</translation>
    </message>
    <message>
        <source>Lingala</source>
        <translation>林加拉语</translation>
    </message>
    <message>
        <source>Lao</source>
        <translation>老挝语</translation>
    </message>
    <message>
        <source>Lithuanian</source>
        <translation>立陶宛语</translation>
    </message>
    <message>
        <source>Latvian</source>
        <translation>拉脱维亚语</translation>
    </message>
    <message>
        <source>Malagasy</source>
        <translation>马达加斯加语</translation>
    </message>
    <message>
        <source>Maori</source>
        <translation>毛利语</translation>
    </message>
    <message>
        <source>Macedonian</source>
        <translation>马其顿语</translation>
    </message>
    <message>
        <source>Malayalam</source>
        <translation>马拉雅拉姆语</translation>
    </message>
    <message>
        <source>Mongolian</source>
        <translation>蒙古语</translation>
    </message>
    <message>
        <source>Marathi</source>
        <translation>马拉地语</translation>
    </message>
    <message>
        <source>Malay</source>
        <translation>马来语</translation>
    </message>
    <message>
        <source>Maltese</source>
        <translation>马耳他语</translation>
    </message>
    <message>
        <source>Burmese</source>
        <translation>缅甸语</translation>
    </message>
    <message>
        <source>Nepali</source>
        <translation>尼泊尔语</translation>
    </message>
    <message>
        <source>Dutch</source>
        <translation>荷兰语</translation>
    </message>
    <message>
        <source>Norwegian Nynorsk</source>
        <translation>新挪威语</translation>
    </message>
    <message>
        <source>Norwegian</source>
        <translation>挪威语</translation>
    </message>
    <message>
        <source>Northern Sotho</source>
        <translation>北索托语</translation>
    </message>
    <message>
        <source>Occitan</source>
        <translation>奥克语</translation>
    </message>
    <message>
        <source>Odia</source>
        <translation>奥里亚语</translation>
    </message>
    <message>
        <source>Punjabi</source>
        <translation>旁遮普语</translation>
    </message>
    <message>
        <source>Polish</source>
        <translation>波兰语</translation>
    </message>
    <message>
        <source>Pashto</source>
        <translation>普什图语</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>葡萄牙语</translation>
    </message>
    <message>
        <source>Romanian</source>
        <translation>罗马尼亚语</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>俄语</translation>
    </message>
    <message>
        <source>Sanskrit</source>
        <translation>梵语</translation>
    </message>
    <message>
        <source>Sindhi</source>
        <translation>信德语</translation>
    </message>
    <message>
        <source>Sinhala</source>
        <translation>僧伽罗语</translation>
    </message>
    <message>
        <source>Slovak</source>
        <translation>斯洛伐克语</translation>
    </message>
    <message>
        <source>Slovenian</source>
        <translation>斯洛文尼亚语</translation>
    </message>
    <message>
        <source>Shona</source>
        <translation>绍纳语</translation>
    </message>
    <message>
        <source>Somali</source>
        <translation>索马里语</translation>
    </message>
    <message>
        <source>Albanian</source>
        <translation>阿尔巴尼亚语</translation>
    </message>
    <message>
        <source>Serbian</source>
        <translation>塞尔维亚语</translation>
    </message>
    <message>
        <source>Swati</source>
        <translation>斯瓦蒂语</translation>
    </message>
    <message>
        <source>Sundanese</source>
        <translation>巽他语</translation>
    </message>
    <message>
        <source>Swedish</source>
        <translation>瑞典语</translation>
    </message>
    <message>
        <source>Swahili</source>
        <translation>斯瓦希里语</translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation>泰米尔语</translation>
    </message>
    <message>
        <source>Telugu</source>
        <translation>泰卢固语</translation>
    </message>
    <message>
        <source>Tajik</source>
        <translation>塔吉克语</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>泰语</translation>
    </message>
    <message>
        <source>Turkmen</source>
        <translation>土库曼语</translation>
    </message>
    <message>
        <source>Tagalog</source>
        <translation>他加禄语</translation>
    </message>
    <message>
        <source>Tswana</source>
        <translation>茨瓦纳语</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其语</translation>
    </message>
    <message>
        <source>Tatar</source>
        <translation>鞑靼语</translation>
    </message>
    <message>
        <source>Ukrainian</source>
        <translation>乌克兰语</translation>
    </message>
    <message>
        <source>Urdu</source>
        <translation>乌尔都语</translation>
    </message>
    <message>
        <source>Uzbek</source>
        <translation>乌兹别克语</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>越南语</translation>
    </message>
    <message>
        <source>Wolof</source>
        <translation>沃洛夫语</translation>
    </message>
    <message>
        <source>Xhosa</source>
        <translation>科萨语</translation>
    </message>
    <message>
        <source>Yiddish</source>
        <translation>意第绪语</translation>
    </message>
    <message>
        <source>Yoruba</source>
        <translation>约鲁巴语</translation>
    </message>
    <message>
        <source>Cantonese</source>
        <translation>粤语</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中文</translation>
    </message>
    <message>
        <source>Chinese (Simplified)</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Chinese (Traditional)</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Zulu</source>
        <translation>祖鲁语</translation>
    </message>
</context>
<context>
    <name>LanguageAdder</name>
    <message>
        <source>Language of scans</source>
        <translation>扫描件的语言</translation>
    </message>
    <message>
        <source>Choose a language</source>
        <translation>选择语言</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Install the language</source>
        <translation>安装该语言</translation>
    </message>
    <message>
        <source>Each is downloaded when a page needs it, under the Apache-2.0 licence.</source>
        <translation>各语言会在页面需要时下载，采用 Apache-2.0 许可证。</translation>
    </message>
    <message>
        <source>On this computer already: {languages}</source>
        <translation>这台电脑上已有：{languages}</translation>
    </message>
</context>
<context>
    <name>LanguageList</name>
    <message>
        <source>Search languages</source>
        <translation>搜索语言</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>No such language</source>
        <translation>没有这种语言</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使用</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>所有语言</translation>
    </message>
</context>
<context>
    <name>LanguageRow</name>
    <message>
        <source>The language changes when the window is opened again.</source>
        <translation>重新打开窗口后，语言才会更改。</translation>
    </message>
    <message>
        <source>Reopen now</source>
        <translation>立即重新打开</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Every language but English is machine-written.</source>
        <translation>除英语外，其他语言均由机器翻译。</translation>
    </message>
    <message>
        <source>Language of this window</source>
        <translation>界面语言</translation>
    </message>
</context>
<context>
    <name>LibraryPage</name>
    <message>
        <source>Search names and text</source>
        <translation>搜索名称和文本</translation>
    </message>
    <message>
        <source>Corrected work and live sessions stay until you delete them. Other text is forgotten once the files written from it are gone.</source>
        <translation>修改过的内容和实时会话会一直保留，直到您将其删除。其他文本在由其生成的文件不存在后即不再保留。</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>还没有内容</translation>
    </message>
    <message>
        <source>Transcripts, translated documents and live sessions gather here.</source>
        <translation>转写稿、翻译好的文档和实时会话都会汇集在这里。</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>{count} found</source>
        <translation>找到 {count} 项</translation>
    </message>
    <message>
        <source>{count} in all</source>
        <translation>共 {count} 项</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
</context>
<context>
    <name>LineCommands</name>
    <message>
        <source>Split at the cursor</source>
        <translation>在光标处拆分</translation>
    </message>
    <message>
        <source>Merge lines</source>
        <translation>合并行</translation>
    </message>
    <message>
        <source>Insert a line below</source>
        <translation>在下方插入一行</translation>
    </message>
    <message>
        <source>Insert a line above</source>
        <translation>在上方插入一行</translation>
    </message>
    <message>
        <source>Delete lines</source>
        <translation>删除行</translation>
    </message>
    <message>
        <source>Copy as a quote</source>
        <translation>复制为引文</translation>
    </message>
    <message>
        <source>Put the cursor where the new line should begin, and split.</source>
        <translation>请将光标放在新行应开始的位置，然后拆分。</translation>
    </message>
    <message>
        <source>Deleted a line.</source>
        <translation>已删除 1 行。</translation>
    </message>
    <message>
        <source>Lines deleted: {count}.</source>
        <translation>已删除 {count} 行。</translation>
    </message>
    <message>
        <source>Copied: {text}</source>
        <translation>已复制：{text}</translation>
    </message>
</context>
<context>
    <name>LineModel</name>
    <message>
        <source>Doubtful: {words}</source>
        <translation>存疑：{words}</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>字幕</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>说话人</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>转写稿</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Characters in the widest line</source>
        <translation>最宽一行的字符数</translation>
    </message>
    <message>
        <source>Characters a second</source>
        <translation>每秒字符数</translation>
    </message>
</context>
<context>
    <name>LineTable</name>
    <message>
        <source>Lines</source>
        <translation>文本行</translation>
    </message>
</context>
<context>
    <name>Listening</name>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Play this line</source>
        <translation>播放这一行</translation>
    </message>
    <message>
        <source>Skip back</source>
        <translation>快退</translation>
    </message>
    <message>
        <source>Skip forward</source>
        <translation>快进</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>It cannot be played, but its text can still be corrected.</source>
        <translation>无法播放，但仍可修改其文本。</translation>
    </message>
</context>
<context>
    <name>LivePage</name>
    <message>
        <source>Start or stop</source>
        <translation>开始或停止</translation>
    </message>
    <message>
        <source>Earlier sessions</source>
        <translation>以往会话</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Look for microphones again</source>
        <translation>重新查找麦克风</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>检测语言</translation>
    </message>
    <message>
        <source>Language spoken</source>
        <translation>所说语言</translation>
    </message>
    <message>
        <source>Translate into</source>
        <translation>翻译为</translation>
    </message>
    <message>
        <source>No translation</source>
        <translation>不翻译</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>实时字幕</translation>
    </message>
    <message>
        <source>Press Start, and what is said appears here.</source>
        <translation>点击“开始”，所说的话就会显示在这里。</translation>
    </message>
    <message>
        <source>Keep the sound</source>
        <translation>保留录音</translation>
    </message>
    <message>
        <source>Record the session, so that you can play it and transcribe it again later</source>
        <translation>为会话录音，以便日后播放和重新转写</translation>
    </message>
    <message>
        <source>Open in Review</source>
        <translation>在“校对”中打开</translation>
    </message>
    <message>
        <source>Floating captions</source>
        <translation>悬浮字幕</translation>
    </message>
    <message>
        <source>Show the captions above all other windows</source>
        <translation>将实时字幕显示在所有其他窗口之上</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>重新查找</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>Locating</name>
    <message>
        <source>Locate…</source>
        <translation>查找…</translation>
    </message>
    <message>
        <source>Where is {name} now?</source>
        <translation>{name} 现在在哪里？</translation>
    </message>
</context>
<context>
    <name>MemoryDialog</name>
    <message>
        <source>Translation memory</source>
        <translation>翻译记忆库</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the translation memory</source>
        <translation>搜索翻译记忆库</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Clear…</source>
        <translation>清空…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>已导出。</translation>
    </message>
    <message>
        <source>Nothing has these words.</source>
        <translation>没有包含这些词的条目。</translation>
    </message>
    <message>
        <source>Empty. Correct a translation in Review, or import a TMX file.</source>
        <translation>还没有内容。请在“校对”中修改译文，或导入 TMX 文件。</translation>
    </message>
    <message>
        <source>Importing {name}…</source>
        <translation>正在导入 {name}…</translation>
    </message>
    <message>
        <source>The newest {shown} of {total}. Search to find others.</source>
        <translation>共 {total} 条，显示最新的 {shown} 条。其余条目可通过搜索查找。</translation>
    </message>
    <message>
        <source>Entries: {count}. Double-click one to change it.</source>
        <translation>共 {count} 条。双击条目即可更改。</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n entries?</source>
        <translation>
            <numerusform>要删除 %n 个条目吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete this entry?</source>
        <translation>要删除此条目吗？</translation>
    </message>
    <message>
        <source>Delete them</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Clear the whole translation memory?</source>
        <translation>要清空整个翻译记忆库吗？</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>This cannot be undone. Your corrected files stay as they are.</source>
        <translation>此操作无法撤销。您修改过的文件保持不变。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Translation memories (*.tmx *.TMX);;All files (*)</source>
        <translation>翻译记忆库 (*.tmx *.TMX);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Translation memories (*.tmx)</source>
        <translation>翻译记忆库 (*.tmx)</translation>
    </message>
    <message>
        <source>Added: {added}. Known already: {known}.</source>
        <translation>新增 {added} 条，已有 {known} 条。</translation>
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
        <translation>译文</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>修改日期</translation>
    </message>
    <message>
        <source>A newer translation of this sentence is used instead.</source>
        <translation>此句已改用较新的译文。</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>已被取代</translation>
    </message>
</context>
<context>
    <name>MemoryRow</name>
    <message>
        <source>On</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>A sentence that you corrected or confirmed is used when it comes again.</source>
        <translation>您修改或确认过的句子再次出现时，会直接采用其译文。</translation>
    </message>
    <message>
        <source>Remember my corrections</source>
        <translation>记住我的修改</translation>
    </message>
</context>
<context>
    <name>MemoryTable</name>
    <message>
        <source>Entries</source>
        <translation>条目</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Open Files…</source>
        <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Watch a Folder…</source>
        <translation>监视文件夹(&amp;W)…</translation>
    </message>
    <message>
        <source>Try the &amp;Sample</source>
        <translation>试用示例(&amp;S)</translation>
    </message>
    <message>
        <source>Se&amp;ttings</source>
        <translation>设置(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Close Window</source>
        <translation>关闭窗口(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>Show the &amp;Log</source>
        <translation>显示日志(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;About Tolka</source>
        <translation>关于 Tolka(&amp;A)</translation>
    </message>
</context>
<context>
    <name>ModelChoice</name>
    <message>
        <source>Tolka works with models that stay on this computer. Choose which to use:</source>
        <translation>Tolka 使用保存在这台电脑上的模型。请选择要使用的模型：</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>For turning speech into text</source>
        <translation>用于语音转文字</translation>
    </message>
    <message>
        <source>For translating</source>
        <translation>用于翻译</translation>
    </message>
    <message>
        <source>For summaries</source>
        <translation>用于生成摘要</translation>
    </message>
    <message>
        <source>For telling speakers apart</source>
        <translation>用于区分说话人</translation>
    </message>
    <message>
        <source>For reading scans and photos</source>
        <translation>用于识别扫描件和照片</translation>
    </message>
    <message>
        <source>Recommended for {language}</source>
        <translation>推荐用于{language}</translation>
    </message>
    <message>
        <source>Leave out for now</source>
        <translation>暂时跳过</translation>
    </message>
    <message>
        <source>“Retry” adds it later</source>
        <translation>以后可用“重试”补上</translation>
    </message>
    <message>
        <source>Already installed</source>
        <translation>已安装</translation>
    </message>
    <message>
        <source>Download it</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>{licence} licence</source>
        <translation>{licence} 许可证</translation>
    </message>
    <message>
        <source>This can be done without a download</source>
        <translation>无需下载即可完成</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>ModelRow</name>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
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
        <translation>已安装</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>{size} on disk</source>
        <translation>占用 {size}</translation>
    </message>
    <message>
        <source>{size} to download</source>
        <translation>需下载 {size}</translation>
    </message>
    <message>
        <source>{licence} licence</source>
        <translation>{licence} 许可证</translation>
    </message>
    <message>
        <source>Recommended for {language}</source>
        <translation>推荐用于{language}</translation>
    </message>
    <message>
        <source>Install again</source>
        <translation>重新安装</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Its files are intact, and it passed its test.</source>
        <translation>文件完好，且已通过测试。</translation>
    </message>
    <message>
        <source>It can be downloaded again.</source>
        <translation>以后可以重新下载。</translation>
    </message>
    <message>
        <source>Remove the model {name}?</source>
        <translation>要移除模型 {name} 吗？</translation>
    </message>
    <message>
        <source>To use it again, you will have to import it again.</source>
        <translation>如需再次使用，必须重新导入。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>正在移除…</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>Quickest</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>较快</translation>
    </message>
    <message>
        <source>Most languages</source>
        <translation>语种最多</translation>
    </message>
    <message>
        <source>Very accurate, but slow</source>
        <translation>很准确，但较慢</translation>
    </message>
    <message>
        <source>Most accurate</source>
        <translation>最准确</translation>
    </message>
    <message>
        <source>From English only</source>
        <translation>仅从英语翻译</translation>
    </message>
    <message>
        <source>{quality} ({name})</source>
        <translation>{quality}（{name}）</translation>
    </message>
    <message>
        <source>Language for scans ({name})</source>
        <translation>扫描件语言（{name}）</translation>
    </message>
    <message>
        <source>Model “{name}”</source>
        <translation>模型“{name}”</translation>
    </message>
    <message>
        <source>The smallest, and it makes the most mistakes</source>
        <translation>体积最小，错误也最多</translation>
    </message>
    <message>
        <source>Good for clear speech, and less so for noise</source>
        <translation>适合清晰的语音，有噪声时效果较差</translation>
    </message>
    <message>
        <source>Accurate, and knows about 100 languages</source>
        <translation>准确，支持约 100 种语言</translation>
    </message>
    <message>
        <source>Knows about 100 languages</source>
        <translation>支持约 100 种语言</translation>
    </message>
    <message>
        <source>Fast too, but only for 25 European languages</source>
        <translation>速度也快，但仅支持 25 种欧洲语言</translation>
    </message>
    <message>
        <source>Translates between 100 languages</source>
        <translation>支持 100 种语言互译</translation>
    </message>
    <message>
        <source>Translates English into German, French and Romanian</source>
        <translation>将英语译为德语、法语和罗马尼亚语</translation>
    </message>
    <message>
        <source>Writes a short summary of a long text</source>
        <translation>为长文本生成简短摘要</translation>
    </message>
    <message>
        <source>Tells who says what</source>
        <translation>区分谁说了什么</translation>
    </message>
    <message>
        <source>Script and orientation</source>
        <translation>文字种类和方向</translation>
    </message>
    <message>
        <source>Serbian (Cyrillic)</source>
        <translation>塞尔维亚语（西里尔字母）</translation>
    </message>
    <message>
        <source>Serbian (Latin)</source>
        <translation>塞尔维亚语（拉丁字母）</translation>
    </message>
    <message>
        <source>Speech model ({name})</source>
        <translation>语音模型（{name}）</translation>
    </message>
    <message>
        <source>Translator ({name})</source>
        <translation>翻译模型（{name}）</translation>
    </message>
    <message>
        <source>Summariser ({name})</source>
        <translation>摘要模型（{name}）</translation>
    </message>
    <message>
        <source>Speaker model ({name})</source>
        <translation>说话人模型（{name}）</translation>
    </message>
</context>
<context>
    <name>ModelsPage</name>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Save for another computer…</source>
        <translation>打包给其他电脑…</translation>
    </message>
    <message>
        <source>Puts the installed models into one file, to import there</source>
        <translation>将已安装的模型存入一个文件，以便在其他电脑上导入</translation>
    </message>
    <message>
        <source>Models do Tolka&apos;s work. Each is downloaded when it is first needed.</source>
        <translation>Tolka 依靠模型工作。每个模型会在首次需要时下载。</translation>
    </message>
    <message>
        <source>{size} on disk</source>
        <translation>占用 {size}</translation>
    </message>
    <message>
        <source>Speech into text</source>
        <translation>语音转文字</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>说话人</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>翻译</translation>
    </message>
    <message>
        <source>Summaries</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Languages of scans and photos</source>
        <translation>扫描件和照片的语言</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>It is used whenever it is needed.</source>
        <translation>需要时会自动使用它。</translation>
    </message>
    <message>
        <source>Choose “Use” beside it to work with it.</source>
        <translation>选择它旁边的“使用”即可启用。</translation>
    </message>
    <message>
        <source>Imported.</source>
        <translation>已导入。</translation>
    </message>
    <message>
        <source>Save the models for another computer</source>
        <translation>将模型打包给其他电脑</translation>
    </message>
    <message>
        <source>Saving the models…</source>
        <translation>正在保存模型…</translation>
    </message>
    <message>
        <source>On the other computer, choose “Import” on this page.</source>
        <translation>请在另一台电脑上选择此页面中的“导入”。</translation>
    </message>
    <message>
        <source>The models are saved in one file.</source>
        <translation>模型已保存为一个模型包文件。</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>在文件夹中显示</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Name this session</source>
        <translation>为此会话命名</translation>
    </message>
    <message>
        <source>Name of the session</source>
        <translation>会话名称</translation>
    </message>
</context>
<context>
    <name>OptionsDialog</name>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>自动检测</translation>
    </message>
    <message>
        <source>PDF with the same layout</source>
        <translation>保留版式的 PDF</translation>
    </message>
    <message>
        <source>Word file</source>
        <translation>Word 文件</translation>
    </message>
    <message>
        <source>PDFs and scans</source>
        <translation>PDF 和扫描件</translation>
    </message>
    <message>
        <source>The kind of file that their translation is saved as.</source>
        <translation>其译文保存为哪种文件。</translation>
    </message>
    <message>
        <source>Pictures in folders</source>
        <translation>文件夹中的图片</translation>
    </message>
    <message>
        <source>Also read the text in a folder&apos;s scans and photos.</source>
        <translation>同时识别文件夹内扫描件和照片中的文字。</translation>
    </message>
    <message>
        <source>Both languages</source>
        <translation>双语对照</translation>
    </message>
    <message>
        <source>Keep the original beside its translation.</source>
        <translation>在译文旁保留原文。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Also write a machine-made summary of each file.</source>
        <translation>同时为每个文件生成机器摘要。</translation>
    </message>
    <message>
        <source>Subtitled copy</source>
        <translation>带字幕的副本</translation>
    </message>
    <message>
        <source>Also copy each video, with a subtitle track for each language.</source>
        <translation>同时为每个视频生成副本，每种语言各有一条字幕轨。</translation>
    </message>
    <message>
        <source>Straight into English</source>
        <translation>直接译为英语</translation>
    </message>
    <message>
        <source>Write an English transcript, whatever language is spoken.</source>
        <translation>无论说的是哪种语言，都生成英语转写稿。</translation>
    </message>
    <message>
        <source>Words to expect</source>
        <translation>提示词语</translation>
    </message>
    <message>
        <source>Names and spellings in a recording.</source>
        <translation>录音中会出现的名称及其写法。</translation>
    </message>
    <message>
        <source>Audio track</source>
        <translation>音轨</translation>
    </message>
    <message>
        <source>For a video that has several.</source>
        <translation>适用于有多条音轨的视频。</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>文本编码</translation>
    </message>
    <message>
        <source>For text that comes out garbled.</source>
        <translation>适用于出现乱码的文本。</translation>
    </message>
    <message>
        <source>These apply to the files that you add or retry next.</source>
        <translation>这些选项适用于您接下来添加或重试的文件。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>Tolka captions</source>
        <translation>Tolka 实时字幕</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>实时字幕</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>译文</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Original and translation</source>
        <translation>原文和译文</translation>
    </message>
    <message>
        <source>Original only</source>
        <translation>仅原文</translation>
    </message>
    <message>
        <source>Translation only</source>
        <translation>仅译文</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>缩小文字</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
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
        <translation>译文</translation>
    </message>
    <message>
        <source>Page {number} of {count}</source>
        <translation>第 {number} 页，共 {count} 页</translation>
    </message>
    <message>
        <source>This does not fit, so a note holds all of it. A shorter wording may fit.</source>
        <translation>这段文字放不下，因此完整内容放在了注释中。改短一些或许就能放下。</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>校对</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>资料库</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>Picture</source>
        <translation>画面</translation>
    </message>
</context>
<context>
    <name>PictureReader</name>
    <message>
        <source>Recognising the text</source>
        <translation>正在识别文字</translation>
    </message>
    <message>
        <source>Handwriting and blurred print cannot be read.</source>
        <translation>手写文字和模糊的印刷文字无法识别。</translation>
    </message>
    <message>
        <source>No text was found in the picture.</source>
        <translation>图片中未发现文字。</translation>
    </message>
    <message>
        <source>Check the marked words against the picture</source>
        <translation>请对照图片核对标出的词语</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>line {number}</source>
        <translation>第 {number} 行</translation>
    </message>
    <message>
        <source>page {number}</source>
        <translation>第 {number} 页</translation>
    </message>
    <message>
        <source>paragraph {number}</source>
        <translation>第 {number} 段</translation>
    </message>
    <message>
        <source>slide {number}</source>
        <translation>第 {number} 张幻灯片</translation>
    </message>
    <message>
        <source>body</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>bookmark</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>comment</source>
        <translation>批注</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>批注</translation>
    </message>
    <message>
        <source>cross-reference</source>
        <translation>交叉引用</translation>
    </message>
    <message>
        <source>diagram</source>
        <translation>图示</translation>
    </message>
    <message>
        <source>drawing</source>
        <translation>绘图</translation>
    </message>
    <message>
        <source>embedded object</source>
        <translation>嵌入对象</translation>
    </message>
    <message>
        <source>endnotes</source>
        <translation>尾注</translation>
    </message>
    <message>
        <source>footer</source>
        <translation>页脚</translation>
    </message>
    <message>
        <source>footnotes</source>
        <translation>脚注</translation>
    </message>
    <message>
        <source>form</source>
        <translation>表单</translation>
    </message>
    <message>
        <source>header</source>
        <translation>页眉</translation>
    </message>
    <message>
        <source>header or footer</source>
        <translation>页眉或页脚</translation>
    </message>
    <message>
        <source>input hint</source>
        <translation>输入提示</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>picture description</source>
        <translation>图片说明</translation>
    </message>
    <message>
        <source>print header</source>
        <translation>打印页眉</translation>
    </message>
    <message>
        <source>section name</source>
        <translation>节名称</translation>
    </message>
    <message>
        <source>slide layout</source>
        <translation>幻灯片版式</translation>
    </message>
    <message>
        <source>table of contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>title</source>
        <translation>标题</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Position in seconds</source>
        <translation>位置（秒）</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Skip back</source>
        <translation>快退</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Text so far</source>
        <translation>目前的文本</translation>
    </message>
    <message>
        <source>Heard so far in {name}</source>
        <translation>{name} 中目前听到的内容</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>Getting ready…</source>
        <translation>正在准备…</translation>
    </message>
    <message>
        <source>Transcribing</source>
        <translation>正在转写</translation>
    </message>
    <message>
        <source>Telling the speakers apart</source>
        <translation>正在区分说话人</translation>
    </message>
    <message>
        <source>Recognising the text</source>
        <translation>正在识别文字</translation>
    </message>
    <message>
        <source>Translating</source>
        <translation>正在翻译</translation>
    </message>
    <message>
        <source>Waiting for another Tolka that is installing: {model}</source>
        <translation>正在等待另一个 Tolka 完成安装：{model}</translation>
    </message>
    <message>
        <source>Downloading: {model}</source>
        <translation>正在下载：{model}</translation>
    </message>
    <message>
        <source>The server is busy, and has asked Tolka to wait</source>
        <translation>服务器繁忙，已要求 Tolka 稍候</translation>
    </message>
    <message>
        <source>Preparing for this computer: {model}</source>
        <translation>正在为这台电脑准备：{model}</translation>
    </message>
    <message>
        <source>Testing: {model}</source>
        <translation>正在测试：{model}</translation>
    </message>
    <message>
        <source>Laying out the pages</source>
        <translation>正在排版</translation>
    </message>
    <message>
        <source>Summarising</source>
        <translation>正在生成摘要</translation>
    </message>
    <message>
        <source>Copying the video with its subtitles</source>
        <translation>正在生成带字幕的视频副本</translation>
    </message>
    <message>
        <source>Comparing the subtitles with the speech</source>
        <translation>正在比对字幕与语音</translation>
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
        <translation>还剩约 {s} 秒</translation>
    </message>
    <message>
        <source>about {h} h {m} min left</source>
        <translation>还剩约 {h} 小时 {m} 分钟</translation>
    </message>
    <message>
        <source>about {m} min left</source>
        <translation>还剩约 {m} 分钟</translation>
    </message>
</context>
<context>
    <name>ProgressStrip</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
</context>
<context>
    <name>QueuePanel</name>
    <message>
        <source>Cancel all</source>
        <translation>全部取消</translation>
    </message>
    <message>
        <source>Clear finished</source>
        <translation>清除已完成项</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <translation>已完成 {done} 个，共 {total} 个</translation>
    </message>
    <message>
        <source>{count} partly done</source>
        <translation>{count} 个部分完成</translation>
    </message>
    <message>
        <source>{count} failed</source>
        <translation>{count} 个失败</translation>
    </message>
</context>
<context>
    <name>QueueRunner</name>
    <message>
        <source>Its glossary has been deleted, so it is done without one.</source>
        <translation>其术语表已被删除，因此处理时不使用术语表。</translation>
    </message>
</context>
<context>
    <name>QueueView</name>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Live session, {date}</source>
        <translation>实时会话，{date}</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Nothing to review yet</source>
        <translation>还没有可校对的内容</translation>
    </message>
    <message>
        <source>When a file is done, open it here to listen, search and correct it.</source>
        <translation>文件处理完成后，可在这里打开，进行回听、搜索和修改。</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Translation to show</source>
        <translation>要显示的译文</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>说话人</translation>
    </message>
    <message>
        <source>The text of {name} is no longer stored.</source>
        <translation>{name} 的文本已不存在。</translation>
    </message>
    <message>
        <source>To review it, choose “Start over” on the Files page.</source>
        <translation>要校对它，请在“文件”页面选择“从头重做”。</translation>
    </message>
    <message>
        <source>{name} is no longer in {folder}.</source>
        <translation>{name} 已不在 {folder} 中。</translation>
    </message>
    <message>
        <source>Its text can still be corrected.</source>
        <translation>仍可修改其文本。</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>查找…</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Saved as {name}</source>
        <translation>已保存为 {name}</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Replace existing files</source>
        <translation>替换现有文件</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
</context>
<context>
    <name>SavedSessions</name>
    <message>
        <source>Nothing has been saved yet</source>
        <translation>尚未保存任何内容</translation>
    </message>
    <message>
        <source>Delete this session…</source>
        <translation>删除此会话…</translation>
    </message>
    <message>
        <source>Transcript…</source>
        <translation>转写稿…</translation>
    </message>
    <message>
        <source>Damaged lines are left out: {count}.</source>
        <translation>已略过 {count} 行损坏的内容。</translation>
    </message>
    <message>
        <source>What is left of them is in {path}.</source>
        <translation>其残留内容位于 {path}。</translation>
    </message>
    <message>
        <source>Translation into {language}…</source>
        <translation>{language}译文…</translation>
    </message>
    <message>
        <source>Transcript with {language}…</source>
        <translation>转写稿与{language}对照…</translation>
    </message>
    <message>
        <source>Sound (*.wav)</source>
        <translation>录音 (*.wav)</translation>
    </message>
    <message>
        <source>Sound…</source>
        <translation>录音…</translation>
    </message>
    <message>
        <source>Plain text (*.txt)</source>
        <translation>纯文本 (*.txt)</translation>
    </message>
    <message>
        <source>Word document (*.docx)</source>
        <translation>Word 文档 (*.docx)</translation>
    </message>
    <message>
        <source>SubRip subtitles (*.srt)</source>
        <translation>SubRip 字幕 (*.srt)</translation>
    </message>
    <message>
        <source>WebVTT subtitles (*.vtt)</source>
        <translation>WebVTT 字幕 (*.vtt)</translation>
    </message>
    <message>
        <source>JSON with word times (*.json)</source>
        <translation>含逐词时间的 JSON (*.json)</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>已导出。</translation>
    </message>
    <message>
        <source>Delete the session “{name}”?</source>
        <translation>要删除会话“{name}”吗？</translation>
    </message>
    <message>
        <source>Its text, its corrections and any sound kept with it cannot be brought back.</source>
        <translation>其文本、修改以及保留的录音都将无法恢复。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>Other wordings</source>
        <translation>其他译法</translation>
    </message>
    <message>
        <source>Remember this sentence</source>
        <translation>记住此句</translation>
    </message>
    <message>
        <source>There is no translation here to remember.</source>
        <translation>这里没有可记住的译文。</translation>
    </message>
    <message>
        <source>It is in the translation memory.</source>
        <translation>已存入翻译记忆库。</translation>
    </message>
</context>
<context>
    <name>SessionBar</name>
    <message>
        <source>Transcribe all again</source>
        <translation>全部重新转写</translation>
    </message>
    <message>
        <source>The sound of this session was in {path}, which has been moved or changed.</source>
        <translation>此会话的录音原在 {path}，该文件已被移动或更改。</translation>
    </message>
    <message>
        <source>The sound of this session was not kept, so it cannot be played.</source>
        <translation>此会话未保留录音，因此无法播放。</translation>
    </message>
    <message>
        <source>Transcribed again with {model}.</source>
        <translation>已重新转写，所用模型：{model}。</translation>
    </message>
    <message>
        <source>These are the live captions. A slower model can make fewer errors.</source>
        <translation>这些是实时字幕。使用较慢的模型可能错误更少。</translation>
    </message>
    <message>
        <source>{model} (recommended)</source>
        <translation>{model}（推荐）</translation>
    </message>
    <message>
        <source>Download: {size}</source>
        <translation>需下载：{size}</translation>
    </message>
    <message>
        <source>Transcribe this session again?</source>
        <translation>要重新转写此会话吗？</translation>
    </message>
    <message>
        <source>The new text starts without your corrections. The corrected text is kept: “Versions” in the Library brings it back.</source>
        <translation>新文本不会包含您的修改。修改过的文本会保留，可通过“资料库”中的“版本”恢复。</translation>
    </message>
    <message>
        <source>Transcribe again</source>
        <translation>重新转写</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The earlier text is kept: “Versions” in the Library brings it back.</source>
        <translation>之前的文本会保留，可通过“资料库”中的“版本”恢复。</translation>
    </message>
    <message>
        <source>The live session has been transcribed again.</source>
        <translation>实时会话已重新转写。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Glossaries</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Translation memory</source>
        <translation>翻译记忆库</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>字幕</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>隐私</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Accurate</source>
        <translation>准确</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Speech model</source>
        <translation>语音模型</translation>
    </message>
    <message>
        <source>Live captions model</source>
        <translation>实时字幕模型</translation>
    </message>
    <message>
        <source>Translation model</source>
        <translation>翻译模型</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Turns recordings into text. The Models page describes each one.</source>
        <translation>将录音转为文字。“模型”页面有各个模型的介绍。</translation>
    </message>
    <message>
        <source>Choose a quicker one if captions fall behind.</source>
        <translation>如果字幕跟不上，请选择更快的模型。</translation>
    </message>
    <message>
        <source>For files, typed text and live captions.</source>
        <translation>用于文件、输入的文本和实时字幕。</translation>
    </message>
    <message>
        <source>“Fast” takes less time, and makes a few more mistakes.</source>
        <translation>“快速”用时较短，但错误略多。</translation>
    </message>
    <message>
        <source>{model} (not downloaded)</source>
        <translation>{model}（未下载）</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Save results in</source>
        <translation>结果保存位置</translation>
    </message>
    <message>
        <source>Transcript formats</source>
        <translation>转写稿格式</translation>
    </message>
    <message>
        <source>Documents keep their own format.</source>
        <translation>文档会保持原有格式。</translation>
    </message>
    <message>
        <source>The folder of each original</source>
        <translation>各原文件所在的文件夹</translation>
    </message>
    <message>
        <source>A transcript needs at least one format.</source>
        <translation>转写稿至少需要一种格式。</translation>
    </message>
    <message>
        <source>Characters in a line</source>
        <translation>每行字符数</translation>
    </message>
    <message>
        <source>Lines in a subtitle</source>
        <translation>每条字幕的行数</translation>
    </message>
    <message>
        <source>Longest time on screen, in seconds</source>
        <translation>最长显示时间（秒）</translation>
    </message>
    <message>
        <source>Shortest time on screen, in seconds</source>
        <translation>最短显示时间（秒）</translation>
    </message>
    <message>
        <source>By language</source>
        <translation>按语言</translation>
    </message>
    <message>
        <source>Faster subtitles are marked in Review. “By language” means 20, but 9 in Chinese, 7 in Japanese and 12 in Korean.</source>
        <translation>超过此速度的字幕会在“校对”中标出。“按语言”一般为 20，中文为 9，日语为 7，韩语为 12。</translation>
    </message>
    <message>
        <source>Take the first guess</source>
        <translation>采用首个推测</translation>
    </message>
    <message>
        <source>Compare several guesses</source>
        <translation>比较多个推测</translation>
    </message>
    <message>
        <source>Avoid repeating words</source>
        <translation>避免词语重复</translation>
    </message>
    <message>
        <source>How speech is worked out</source>
        <translation>语音识别方式</translation>
    </message>
    <message>
        <source>“Automatic” goes by “Quality”, and suits nearly every recording.</source>
        <translation>“自动”依据“质量”设置而定，适合几乎所有录音。</translation>
    </message>
    <message>
        <source>Do the work on</source>
        <translation>运算设备</translation>
    </message>
    <message>
        <source>Processor cores to use</source>
        <translation>使用的处理器核心数</translation>
    </message>
    <message>
        <source>Reading speed, in characters a second</source>
        <translation>阅读速度（每秒字符数）</translation>
    </message>
    <message>
        <source>Work offline</source>
        <translation>离线工作</translation>
    </message>
    <message>
        <source>Tolka connects only to download models. This forbids even that.</source>
        <translation>Tolka 仅在下载模型时联网。开启此项后，连下载也会被禁止。</translation>
    </message>
    <message>
        <source>Never connect</source>
        <translation>从不联网</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>处理器</translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation>显卡</translation>
    </message>
    <message>
        <source>NVIDIA graphics card, for translation</source>
        <translation>NVIDIA 显卡（用于翻译）</translation>
    </message>
    <message>
        <source>Takes effect when Tolka next starts.</source>
        <translation>下次启动 Tolka 时生效。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
</context>
<context>
    <name>SettingsStore</name>
    <message>
        <source>The settings were saved by a newer version of Tolka.</source>
        <translation>这些设置是由更新版本的 Tolka 保存的。</translation>
    </message>
    <message>
        <source>The settings could not be read ({reason}).</source>
        <translation>无法读取设置（{reason}）。</translation>
    </message>
    <message>
        <source>The settings have no version number.</source>
        <translation>设置中没有版本号。</translation>
    </message>
    <message>
        <source>The defaults are in use. The old file is kept as {path}.</source>
        <translation>已使用默认设置。旧文件已保留为 {path}。</translation>
    </message>
    <message>
        <source>The settings cannot be saved: {reason}.</source>
        <translation>无法保存设置：{reason}。</translation>
    </message>
    <message>
        <source>Check that the disk has room and that you may write to {path}.</source>
        <translation>请确认磁盘有剩余空间，且您有权写入 {path}。</translation>
    </message>
</context>
<context>
    <name>ShiftDialog</name>
    <message>
        <source>To the playhead</source>
        <translation>移至播放位置</translation>
    </message>
    <message>
        <source>So that the current subtitle starts at the playhead</source>
        <translation>使当前字幕从播放位置开始</translation>
    </message>
    <message>
        <source>Below zero, they come earlier.</source>
        <translation>负数表示字幕提前出现。</translation>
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
        <translation>页面</translation>
    </message>
    <message>
        <source>Your words stay on this computer.</source>
        <translation>您的内容只留在这台电脑上。</translation>
    </message>
</context>
<context>
    <name>SingleInstance</name>
    <message>
        <source>Tolka is already running but does not answer.</source>
        <translation>Tolka 已在运行，但没有响应。</translation>
    </message>
    <message>
        <source>Close it, or end its process, and start Tolka again.</source>
        <translation>请将其关闭或结束其进程，然后重新启动 Tolka。</translation>
    </message>
</context>
<context>
    <name>SpeakerMenu</name>
    <message>
        <source>Speakers</source>
        <translation>说话人</translation>
    </message>
    <message>
        <source>Give to {name}</source>
        <translation>分配给 {name}</translation>
    </message>
    <message>
        <source>Give to a new speaker…</source>
        <translation>分配给新说话人…</translation>
    </message>
    <message>
        <source>Give to nobody</source>
        <translation>不分配给任何人</translation>
    </message>
    <message>
        <source>Rename {name}…</source>
        <translation>重命名 {name}…</translation>
    </message>
    <message>
        <source>{name} into</source>
        <translation>将 {name} 并入</translation>
    </message>
    <message>
        <source>Rename {name} in every line</source>
        <translation>在所有行中重命名 {name}</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Find speakers again</source>
        <translation>重新识别说话人</translation>
    </message>
    <message>
        <source>Find speakers</source>
        <translation>识别说话人</translation>
    </message>
    <message>
        <source>Who says the selected lines?</source>
        <translation>所选的行是谁说的？</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>说话人</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>Loudness of the input</source>
        <translation>输入音量</translation>
    </message>
    <message>
        <source>Not listening</source>
        <translation>未在收音</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Listening. Nobody is speaking</source>
        <translation>正在收音，无人说话</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>正在收音</translation>
    </message>
    <message>
        <source>No sound. The input is muted, or nothing is playing</source>
        <translation>没有声音。输入设备已静音，或没有正在播放的内容</translation>
    </message>
    <message>
        <source>{state}  ·  Captions are {seconds} s behind</source>
        <translation>{state}  ·  字幕延迟 {seconds} 秒</translation>
    </message>
    <message>
        <source>The input has stopped delivering sound</source>
        <translation>输入设备已停止传来声音</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Finishing the last words…</source>
        <translation>正在处理最后几句话…</translation>
    </message>
</context>
<context>
    <name>StretchDialog</name>
    <message>
        <source>First point</source>
        <translation>第一个点</translation>
    </message>
    <message>
        <source>Second point</source>
        <translation>第二个点</translation>
    </message>
    <message>
        <source>is at</source>
        <translation>现位于</translation>
    </message>
    <message>
        <source>belongs at</source>
        <translation>应位于</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>取点</translation>
    </message>
    <message>
        <source>For each point, select a subtitle, click on the waveform where it should start, and choose “Take”. Or type the times.</source>
        <translation>设置每个点时，先选择一条字幕，在波形上单击它应开始的位置，再选择“取点”。也可以直接输入时间。</translation>
    </message>
</context>
<context>
    <name>Suggesting</name>
    <message>
        <source>Other wordings</source>
        <translation>其他译法</translation>
    </message>
</context>
<context>
    <name>SuggestionDelegate</name>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Memory {percent}%</source>
        <translation>记忆库 {percent}%</translation>
    </message>
    <message>
        <source>Was: {words}.</source>
        <translation>原为：{words}。</translation>
    </message>
    <message>
        <source>Now: {words}.</source>
        <translation>现为：{words}。</translation>
    </message>
</context>
<context>
    <name>SuggestionPanel</name>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Use the suggestion</source>
        <translation>采用此建议</translation>
    </message>
    <message>
        <source>Close suggestions</source>
        <translation>关闭建议</translation>
    </message>
    <message>
        <source>Looking for other wordings…</source>
        <translation>正在查找其他译法…</translation>
    </message>
    <message>
        <source>Similar in the translation memory</source>
        <translation>翻译记忆库中的相似句子</translation>
    </message>
    <message>
        <source>Click a wording, or begin the sentence another way.</source>
        <translation>请单击一种译法，或为句子换一个开头。</translation>
    </message>
    <message>
        <source>The model has no other wording.</source>
        <translation>模型没有其他译法。</translation>
    </message>
</context>
<context>
    <name>Task</name>
    <message>
        <source>Something went wrong inside Tolka ({error}).</source>
        <translation>Tolka 内部出错（{error}）。</translation>
    </message>
    <message>
        <source>Try again. If it keeps happening, report it with the log from the Help menu.</source>
        <translation>请重试。如果问题反复出现，请报告此问题，并附上“帮助”菜单中的日志。</translation>
    </message>
</context>
<context>
    <name>TextPage</name>
    <message>
        <source>Swap languages</source>
        <translation>互换语言</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>From</source>
        <translation>源语言</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>检测语言</translation>
    </message>
    <message>
        <source>Translate into</source>
        <translation>翻译为</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Type or paste text, or paste a picture</source>
        <translation>输入或粘贴文本，也可以粘贴图片</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>译文</translation>
    </message>
    <message>
        <source>Characters: {count}</source>
        <translation>字符数：{count}</translation>
    </message>
    <message>
        <source>{language} (detected)</source>
        <translation>{language}（自动检测）</translation>
    </message>
    <message>
        <source>Translating…</source>
        <translation>正在翻译…</translation>
    </message>
    <message>
        <source>The translation model cannot translate the other way.</source>
        <translation>此翻译模型不支持反向翻译。</translation>
    </message>
    <message>
        <source>Waiting for the translation model</source>
        <translation>正在等待翻译模型</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
</context>
<context>
    <name>TimingDialog</name>
    <message>
        <source>All subtitles</source>
        <translation>所有字幕</translation>
    </message>
    <message>
        <source>The selected ones</source>
        <translation>所选字幕</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动范围</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>TimingMenu</name>
    <message>
        <source>Timing</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>在此开始</translation>
    </message>
    <message>
        <source>End here</source>
        <translation>在此结束</translation>
    </message>
    <message>
        <source>Fit to the sound</source>
        <translation>与声音对齐</translation>
    </message>
    <message>
        <source>A frame back</source>
        <translation>后退一帧</translation>
    </message>
    <message>
        <source>A frame on</source>
        <translation>前进一帧</translation>
    </message>
    <message>
        <source>Shift…</source>
        <translation>平移…</translation>
    </message>
    <message>
        <source>Stretch between two points…</source>
        <translation>在两点间伸缩…</translation>
    </message>
    <message>
        <source>Convert the frame rate…</source>
        <translation>转换帧率…</translation>
    </message>
    <message>
        <source>Give fast subtitles the free time</source>
        <translation>利用空隙延长过快的字幕</translation>
    </message>
    <message>
        <source>Break the lines automatically</source>
        <translation>自动换行</translation>
    </message>
    <message>
        <source>No subtitle that is too fast has free time beside it.</source>
        <translation>过快的字幕前后都没有空隙可用。</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Stretch between two points</source>
        <translation>在两点间伸缩</translation>
    </message>
    <message>
        <source>Convert the frame rate</source>
        <translation>转换帧率</translation>
    </message>
</context>
<context>
    <name>VideoPanel</name>
    <message>
        <source>Transcript</source>
        <translation>转写稿</translation>
    </message>
    <message>
        <source>Subtitles</source>
        <translation>字幕</translation>
    </message>
    <message>
        <source>Choose the video…</source>
        <translation>选择视频…</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>No video has this name</source>
        <translation>没有同名的视频</translation>
    </message>
    <message>
        <source>{name} lacks your latest changes. Export it again.</source>
        <translation>{name} 不含您最新的修改。请重新导出。</translation>
    </message>
    <message>
        <source>Choose the video</source>
        <translation>选择视频</translation>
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
        <translation>导出为 Word</translation>
    </message>
    <message>
        <source>Prose by speaker</source>
        <translation>按说话人分段</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Taken from the file. Check it.</source>
        <translation>取自文件，请核对。</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>版式</translation>
    </message>
    <message>
        <source>A table has a time every few lines.</source>
        <translation>表格每隔几行会标注时间。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Check that its extension is right, or choose “Text encoding” under “More options”.</source>
        <translation>请检查扩展名是否正确，或在“更多选项”中选择“文本编码”。</translation>
    </message>
    <message>
        <source>The text is not UTF-8 and was read as {encoding}. If letters look wrong, choose “Text encoding” under “More options”.</source>
        <translation>此文本不是 UTF-8 编码，已按 {encoding} 读取。如果出现乱码，请在“更多选项”中选择“文本编码”。</translation>
    </message>
    <message>
        <source>Choose “Text encoding” under “More options”.</source>
        <translation>请在“更多选项”中选择“文本编码”。</translation>
    </message>
    <message>
        <source>Use “Replace existing files”, or choose another output folder.</source>
        <translation>请使用“替换现有文件”，或选择其他输出文件夹。</translation>
    </message>
    <message>
        <source>Choose one with “Translate into”, or ask for “Summary”.</source>
        <translation>请在“翻译为”中选择一种语言，或开启“摘要”。</translation>
    </message>
    <message>
        <source>{name} has several audio tracks ({tracks}), and track {track} was transcribed. Choose another with “Audio track” under “More options”.</source>
        <translation>{name} 有多条音轨（{tracks}），已转写音轨 {track}。可通过“更多选项”中的“音轨”另选一条。</translation>
    </message>
    <message>
        <source>The Models page shows the other models.</source>
        <translation>“模型”页面列有其他模型。</translation>
    </message>
    <message>
        <source>Choose a translation model in Settings.</source>
        <translation>请在“设置”中选择翻译模型。</translation>
    </message>
    <message>
        <source>Check it on the Models page, and install it again if it is damaged.</source>
        <translation>请在“模型”页面检查它，如已损坏，请重新安装。</translation>
    </message>
    <message>
        <source>{remedy} If the language was misjudged, name it with “From”.</source>
        <translation>{remedy}如果语言判断有误，请在“源语言”中指定。</translation>
    </message>
    <message>
        <source>This was done before with other options ({options}), and its text is used as it is. “Start over” on the Files page does it again.</source>
        <translation>之前已用其他选项（{options}）处理过，现直接沿用其文本。可用“文件”页面的“从头重做”重新处理。</translation>
    </message>
    <message>
        <source>Or choose “Word file” under “More options”.</source>
        <translation>也可以在“更多选项”中选择“Word 文件”。</translation>
    </message>
    <message>
        <source>Switch on “Speakers”.</source>
        <translation>请开启“说话人”。</translation>
    </message>
    <message>
        <source>Choose more formats in Settings.</source>
        <translation>请在“设置”中选择更多格式。</translation>
    </message>
    <message>
        <source>Choose another with “Name”.</source>
        <translation>请在“名称”中另取一个。</translation>
    </message>
    <message>
        <source>The Models page shows which are.</source>
        <translation>“模型”页面会显示哪些已安装。</translation>
    </message>
    <message>
        <source>Remove it first, or choose another name.</source>
        <translation>请先将其移除，或换一个名称。</translation>
    </message>
    <message>
        <source>Remove it on the Models page, and import it again.</source>
        <translation>请在“模型”页面将其移除，然后重新导入。</translation>
    </message>
    <message>
        <source>Remove it on the Models page and install it again.</source>
        <translation>请在“模型”页面将其移除，然后重新安装。</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>人数不限</translation>
    </message>
    <message>
        <source>For more languages and better translations, install the translator “Most languages” on the Models page.</source>
        <translation>要支持更多语言并获得更好的译文，请在“模型”页面安装翻译模型“语种最多”。</translation>
    </message>
    <message>
        <source>In Settings, switch off “Work offline” or choose an installed model. Or bring the model over from another computer, with “Import” on the Models page.</source>
        <translation>请在“设置”中关闭“离线工作”或选择已安装的模型。也可以通过“模型”页面的“导入”，从其他电脑转入该模型。</translation>
    </message>
    <message>
        <source>Choose the speech model “Most languages” in Settings, or a translation into English in place of “Straight into English”.</source>
        <translation>请在“设置”中选择语音模型“语种最多”，或选择翻译为英语，而不使用“直接译为英语”。</translation>
    </message>
    <message>
        <source>In Settings, set “How speech is worked out” to “Automatic”, or choose the speech model “Most languages”.</source>
        <translation>请在“设置”中将“语音识别方式”设为“自动”，或选择语音模型“语种最多”。</translation>
    </message>
    <message>
        <source>{known} For others, choose the speech model “Most languages” in Settings.</source>
        <translation>{known}如需其他语言，请在“设置”中选择语音模型“语种最多”。</translation>
    </message>
    <message>
        <source>Or bring the model over from another computer, with “Import” on the Models page.</source>
        <translation>也可以通过“模型”页面的“导入”，从其他电脑转入该模型。</translation>
    </message>
    <message>
        <source>This speech model has only one way of working out speech.</source>
        <translation>此语音模型只有一种语音识别方式。</translation>
    </message>
    <message>
        <source>Only the translator from English is available, because {host} refused the download of the usual one.</source>
        <translation>{host} 拒绝了常用翻译模型的下载请求，因此只能使用从英语翻译的模型。</translation>
    </message>
    <message>
        <source>Only the translator from English is available, because the usual one is not installed and Tolka is offline.</source>
        <translation>常用翻译模型尚未安装，且 Tolka 处于离线状态，因此只能使用从英语翻译的模型。</translation>
    </message>
    <message>
        <source>Only the translator from English is available, because the usual one could not be downloaded.</source>
        <translation>常用翻译模型未能下载，因此只能使用从英语翻译的模型。</translation>
    </message>
    <message>
        <source>Downloading the model {name} ({size}, {licence} licence).</source>
        <translation>正在下载模型 {name}（{size}，{licence} 许可证）。</translation>
    </message>
    <message>
        <source>Leave “Name” and “Based on” as they were.</source>
        <translation>请不要改动“名称”和“基础模型”。</translation>
    </message>
    <message>
        <source>A name has up to 64 lower-case letters and digits, with dots, hyphens or _ between them.</source>
        <translation>名称最多 64 个字符，由小写英文字母和数字组成，中间可用点、连字符或 _ 连接。</translation>
    </message>
    <message>
        <source>Under “Based on”, choose the model that it was trained from.</source>
        <translation>请在“基础模型”中选择训练它时所基于的模型。</translation>
    </message>
    <message>
        <source>Under “Based on”, choose “Detect”.</source>
        <translation>请在“基础模型”中选择“自动检测”。</translation>
    </message>
    <message>
        <source>Update Tolka, or remove the model {name} on the Models page and install it again.</source>
        <translation>请更新 Tolka，或在“模型”页面移除模型 {name} 后重新安装。</translation>
    </message>
    <message>
        <source>Copy it again, or make a new one with “Save for another computer”.</source>
        <translation>请重新复制，或用“打包给其他电脑”重新生成一个。</translation>
    </message>
    <message>
        <source>Install the model {name} on the Models page.</source>
        <translation>请在“模型”页面安装模型 {name}。</translation>
    </message>
    <message>
        <source>A model could not be downloaded. Try again, or bring it over from another computer, with “Import” on the Models page.</source>
        <translation>有一个模型未能下载。请重试，或通过“模型”页面的“导入”从其他电脑转入。</translation>
    </message>
    <message>
        <source>Only the translator from English is available.</source>
        <translation>只能使用从英语翻译的模型。</translation>
    </message>
    <message numerus="yes">
        <source>%n speakers</source>
        <translation>
            <numerusform>%n 位说话人</numerusform>
        </translation>
    </message>
    <message>
        <source>You have checked this translation</source>
        <translation>您已核对此译文</translation>
    </message>
    <message>
        <source>From the translation memory</source>
        <translation>来自翻译记忆库</translation>
    </message>
    <message>
        <source>Partly from the translation memory</source>
        <translation>部分来自翻译记忆库</translation>
    </message>
    <message>
        <source>Speech that could not be made out</source>
        <translation>无法辨认的语音</translation>
    </message>
    <message>
        <source>Seems to be spoken in another language</source>
        <translation>说的似乎是另一种语言</translation>
    </message>
    <message>
        <source>Hard to hear</source>
        <translation>难以听清</translation>
    </message>
    <message>
        <source>Repeats itself</source>
        <translation>内容重复</translation>
    </message>
    <message>
        <source>The numbers differ</source>
        <translation>数字不一致</translation>
    </message>
    <message>
        <source>May lack a part, or is much too long</source>
        <translation>可能有遗漏，或明显过长</translation>
    </message>
    <message>
        <source>Still in the original language</source>
        <translation>仍是原文语言</translation>
    </message>
    <message>
        <source>Seems to be in another language</source>
        <translation>似乎是另一种语言</translation>
    </message>
    <message>
        <source>The original has changed since it was translated</source>
        <translation>原文在翻译后已有改动</translation>
    </message>
    <message>
        <source>Put together from parts</source>
        <translation>由多个片段拼合而成</translation>
    </message>
    <message>
        <source>The model cannot read or write one of its words</source>
        <translation>其中有一个词模型无法读取或写出</translation>
    </message>
    <message>
        <source>The glossary&apos;s wording may be missing</source>
        <translation>可能未采用术语表中的译法</translation>
    </message>
    <message>
        <source>Taken from a similar sentence: check the differences</source>
        <translation>取自相似的句子：请核对不同之处</translation>
    </message>
    <message>
        <source>A number may have been misread</source>
        <translation>可能有数字识别错误</translation>
    </message>
    <message>
        <source>A word may have been misread</source>
        <translation>可能有词语识别错误</translation>
    </message>
    <message>
        <source>Does not fit on the page</source>
        <translation>页面上放不下</translation>
    </message>
    <message>
        <source>No font has some of its letters</source>
        <translation>部分字符没有字体可显示</translation>
    </message>
    <message>
        <source>Too fast to read</source>
        <translation>太快，来不及阅读</translation>
    </message>
    <message>
        <source>On screen too briefly</source>
        <translation>显示时间太短</translation>
    </message>
    <message>
        <source>On screen too long</source>
        <translation>显示时间太长</translation>
    </message>
    <message>
        <source>A line is too wide</source>
        <translation>有一行太宽</translation>
    </message>
    <message>
        <source>Too many lines</source>
        <translation>行数太多</translation>
    </message>
    <message>
        <source>Overlaps its neighbour</source>
        <translation>与相邻字幕重叠</translation>
    </message>
</context>
<context>
    <name>_PagePicture</name>
    <message>
        <source>The page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Click for the whole page, and again for the paragraph</source>
        <translation>单击可查看整页，再次单击可返回段落</translation>
    </message>
</context>
<context>
    <name>_RowPainter</name>
    <message>
        <source>And {count} more.</source>
        <translation>另有 {count} 项。</translation>
    </message>
    <message>
        <source>Translation: {languages}</source>
        <translation>译文：{languages}</translation>
    </message>
</context>
</TS>
