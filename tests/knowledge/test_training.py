"""`recquest estimator train`, with tiny models made on the spot."""

import pytest

from tests.knowledge.conftest import PLAIN, PLAYERS, TECHNICAL


def tiny_model(folder, causal):
    import torch
    import transformers
    from tokenizers import Tokenizer, models, pre_tokenizers, trainers

    words = Tokenizer(models.WordLevel(unk_token="<unk>"))
    words.pre_tokenizer = pre_tokenizers.Whitespace()
    words.train_from_iterator(PLAIN + TECHNICAL, trainers.WordLevelTrainer(special_tokens=["<end>", "<unk>"]))
    special = {"eos_token" if causal else "pad_token": "<end>"}
    transformers.PreTrainedTokenizerFast(tokenizer_object=words, **special).save_pretrained(folder)
    shape = transformers.LlamaConfig if causal else transformers.BertConfig
    size = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
    torch.manual_seed(0)
    transformers.AutoModel.from_config(shape(vocab_size=words.get_vocab_size(), **size)).save_pretrained(folder)


@pytest.mark.parametrize("options", [[], ["--lora"]])
def test_a_trained_model_learns_and_is_a_method(recquest, sql, options):
    if options:
        pytest.importorskip("peft")
    tiny_model("base", causal=bool(options))
    command = ("estimator", "train", "base", "--out", "tuned", "--epochs", 8, "--learning-rate", 0.01, *options)
    [results] = recquest(*command, "--json").lines
    assert results["model:tuned"]["games"] == pytest.approx(PLAYERS / 3, abs=1)
    assert results["model:tuned"]["rank_correlation"] > 0.5
    assert len(recquest("estimate", "--method", "model:tuned", "--json").lines) == PLAYERS
    assert "exists already" in recquest(*command).err


def test_a_folder_that_holds_no_model_is_named(recquest, sql, tmp_path):
    (tmp_path / "empty").mkdir()
    assert "empty can't be loaded" in recquest("estimator", "train", tmp_path / "empty", "--out", "tuned").err
    assert not (tmp_path / "tuned").exists()
