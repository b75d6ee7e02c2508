"""The check for `make_speech`: Whisper transcribes a sample as Paula plays it, with no hint of what to expect."""

import numpy as np
import torch
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from retro import Sample
from tools.arcade_darts.sound.bank import resample

MODEL = "openai/whisper-base"
RATE = 16000
# Whisper pads every input to 30 seconds. Half of that is twice as quick; with much less it repeats itself.
WINDOW_SECONDS = 15
POSITIONS_A_SECOND = 50


class Recogniser:
    def __init__(self) -> None:
        torch.set_num_threads(1)
        self._processor = WhisperProcessor.from_pretrained(MODEL)
        self._model = WhisperForConditionalGeneration.from_pretrained(MODEL)
        positions = WINDOW_SECONDS * POSITIONS_A_SECOND
        encoder = self._model.model.encoder
        encoder.embed_positions = torch.nn.Embedding.from_pretrained(encoder.embed_positions.weight[:positions])
        self._model.config.max_source_positions = positions

    def transcribe(self, sample: Sample) -> str:
        played = sample.render(0)[:, 0] / 16384
        signal = np.pad(resample(played, len(played) / sample.seconds, RATE), (RATE // 4, 0))
        inputs = self._processor(signal, sampling_rate=RATE, max_length=WINDOW_SECONDS * RATE, return_tensors="pt")
        tokens = self._model.generate(inputs.input_features, language="en", task="transcribe", max_new_tokens=14)
        return str(self._processor.decode(tokens[0], skip_special_tokens=True)).strip()
