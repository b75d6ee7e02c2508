"""The caller's voice for `make_speech`: Piper speaks, and Praat draws out the maximum."""

import json
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import parselmouth
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig
from piper.patch_voice_with_alignment import add_alignment_output

from tools.arcade_darts.sound.bank import Signal, fade

REPOSITORY = "rhasspy/piper-voices"
MODEL = "en/en_US/john/medium/en_US-john-medium.onnx"

# The maximum in pieces: (phonemes, seconds, hertz at even steps through the piece).
# The voice spends the first part of a stressed vowel on its stress mark, U+02C8.
MAXIMUM = (
    ("w", 0.09, (112,)),
    ("\u02c8ɒ", 0.26, (130, 141)),
    ("n h", 0.20, (140,)),
    ("\u02c8ʌ", 0.42, (150, 165, 168)),
    ("ndɹ\u026ad", 0.36, (160, 147)),
    (" and ", 0.30, (134, 130)),
    ("\u02c8", 0.55, (165, 197, 205, 207)),
    ("e", 0.35, (208,)),
    ("\u026at", 0.19, (202, 185)),
    ("i", 0.70, (175, 170, 166, 152, 122)),
)
# The voice trails off into a creak, which has no pitch to change. So it is given more to say, which is then cut.
RUN_ON = " m\u02c8ɛn wɜ m\u02c8\u0251\u02d0tʃ\u026aŋ d\u02c8aʊn ðə ɹ\u02c8əʊd."


class Voice:
    def __init__(self) -> None:
        model = onnx.load(hf_hub_download(REPOSITORY, MODEL))
        add_alignment_output(model)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        config = PiperConfig.from_dict(json.loads(Path(hf_hub_download(REPOSITORY, f"{MODEL}.json")).read_bytes()))
        self._piper = PiperVoice(
            config=config, session=onnxruntime.InferenceSession(model.SerializeToString(), options)
        )
        self.rate: int = config.sample_rate

    def say(self, text: str, slowness: float) -> Signal:
        """A new take: no two are alike."""
        (sentence,) = self._piper.synthesize(text, SynthesisConfig(length_scale=slowness))
        return np.asarray(sentence.audio_float_array, np.float64)

    def call_the_maximum(self) -> Signal:
        """A slow take, stretched and sung to the shape of `MAXIMUM` by overlapping and adding its pitch periods."""
        phonemes = "".join(piece for piece, _, _ in MAXIMUM)
        config = SynthesisConfig(length_scale=1.35)
        (sentence,) = self._piper.synthesize(f"[[{phonemes}{RUN_ON}]]", config, include_alignments=True)
        # The first alignment is the silence before the first phoneme.
        starts = np.cumsum([each.num_samples for each in sentence.phoneme_alignments]) / self.rate

        praat = parselmouth.praat.call
        take = parselmouth.Sound(sentence.audio_float_array.astype(np.float64), self.rate)
        durations = praat("Create DurationTier", "durations", 0, take.duration)
        pitches = praat("Create PitchTier", "pitches", 0, take.duration)
        spoken = 0
        for piece, seconds, melody in MAXIMUM:
            start, end = float(starts[spoken]), float(starts[spoken + len(piece)])
            spoken += len(piece)
            for time in (start + 0.002, end - 0.002):
                praat(durations, "Add point", time, seconds / (end - start))
            for step, hertz in enumerate(melody):
                praat(pitches, "Add point", start + (end - start) * (step + 0.5) / len(melody), hertz)
        praat(durations, "Add point", float(starts[0]), 1)

        manipulation = praat(take, "To Manipulation", 0.01, 60, 300)
        praat([manipulation, durations], "Replace duration tier")
        praat([manipulation, pitches], "Replace pitch tier")
        sung = praat(manipulation, "Get resynthesis (overlap-add)").values[0]
        length = starts[0] + sum(seconds for _, seconds, _ in MAXIMUM)
        return fade(sung[: round(length * self.rate)], 1, self.rate // 4)
