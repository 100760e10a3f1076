"""File types taken for recordings. Apart from the decoder, which is slow to import."""

_AUDIO = (
    "aac ac3 aif aifc aiff amr ape au awb caf dss dts eac3 flac gsm m4a m4b m4r mka mp2 mp3 mpga "
    "oga ogg opus ra rf64 spx tta voc w64 wav weba wma wv"
)
_VIDEO = (
    "3g2 3gp 3gpp asf avi divx dv f4v flv m2ts m4v mkv mov mp4 mpeg mpg mts mxf ogv rm rmvb ts "
    "vob webm wmv wtv"
)
VIDEO_SUFFIXES = frozenset(f".{suffix}" for suffix in _VIDEO.split())
MEDIA_SUFFIXES = VIDEO_SUFFIXES | {f".{suffix}" for suffix in _AUDIO.split()}
