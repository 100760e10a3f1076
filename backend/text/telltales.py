"""Spellings that give away a language where the detector cannot."""

import regex

_SINDHI_LETTER = regex.compile("[ٺٻٽٿڀڃڄڇڊڌڍڏڙڦڱڳڻ۽۾]")
# Serbia writes e where its neighbours write ije or je. Each _ stands for that vowel.
_WORDS = (
    r"vr_me|pr_|posl_|gd_|ovd_|n[ei]gd_|uv_k|dv_|r_či?|d_te|c_l[aeiou]\w?|l_p[aeiou]?"
    r"|(?:d_c|d_voj|m_st|m_sec|m_sn|čov_k|ned_lj|poned_lj|preds_dn|sl_deć|posl_dn|posl_dic|usp_h"
    r"|usp_š|pob_d|izv_št|sv_tsk|sv_t[lu]|vr_dn|prim_r|prom_n|zaht_v|r_šenj|os_ća|v_rova|v_ruj"
    r"|vid_[lt]|žel_l|ht_l|razum_|s_ver|c_n[aeiou]|ml_k|b_l[aeiou]|obav_[sš]t|sav_t|v_ć[aeu])\w*"
)
_SERBIAN, _NEIGHBOURS = (
    regex.compile(rf"(?i)\b(?:{_WORDS.replace('_', vowel)})\b") for vowel in ("e", "i?je")
)


def is_sindhi(text: str) -> bool:
    """The detector does not know it, and takes it for Pashto."""
    return not text.isascii() and len(_SINDHI_LETTER.findall(text)) > max(1, len(text) / 100)


def serbian_lead(text: str) -> int:
    """How many more words are in Serbian's Latin spelling than in Bosnian's and Croatian's."""
    return len(_SERBIAN.findall(text)) - len(_NEIGHBOURS.findall(text))
