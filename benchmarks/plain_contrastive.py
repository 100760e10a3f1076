"""Contrastive search written straight from its formula over transformers' Whisper.

The reference tests compare our sampler's tokens with it, and a benchmark its speed.
"""

import torch
from transformers import WhisperForConditionalGeneration
from transformers.modeling_outputs import BaseModelOutput


@torch.inference_mode()
def contrastive_search(
    model: WhisperForConditionalGeneration,
    features: torch.Tensor,
    prompt: tuple[int, ...],
    forbidden: list[int],
    end: int,
    limit: int,
    k: int = 4,
    alpha: float = 0.6,
) -> list[int]:
    audio = BaseModelOutput(model.model.encoder(features).last_hidden_state)
    state = model.model(encoder_outputs=audio, decoder_input_ids=torch.tensor([prompt]))
    history, cache = state.last_hidden_state[0], state.cache
    cache.batch_repeat_interleave(k)
    audio = BaseModelOutput(audio.last_hidden_state.expand(k, -1, -1))
    tokens: list[int] = []
    while end not in tokens and len(tokens) < limit:
        logits = model.proj_out(history[-1])
        logits[forbidden if tokens else [*forbidden, end]] = -torch.inf
        probabilities, candidates = logits.softmax(-1).topk(k)
        hidden = model.model(
            encoder_outputs=audio, decoder_input_ids=candidates[:, None], cache=cache
        ).last_hidden_state
        similarity = torch.cosine_similarity(hidden, history[None], dim=-1).amax(dim=1)
        best = int(((1 - alpha) * probabilities - alpha * similarity).argmax())
        cache.self_attention_cache.reorder_cache(torch.full((k,), best))
        history = torch.cat([history, hidden[best]])
        tokens.append(int(candidates[best]))
    return tokens
