"""Downloads a SmolLM2 model and writes it as GGUF, for llama-server: convert_model.py REPOSITORY OUTPUT_FILE"""

import json
import sys
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401  registers bfloat16 with numpy
from huggingface_hub import snapshot_download
from safetensors.numpy import load_file


def convert_model(directory: Path, output_path: str) -> None:
    config = json.loads((directory / "config.json").read_text())
    tokenizer = json.loads((directory / "tokenizer.json").read_text())
    writer = gguf.GGUFWriter(output_path, "llama")
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])

    tokens = sorted(tokenizer["model"]["vocab"], key=tokenizer["model"]["vocab"].get)
    control_tokens = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType["CONTROL" if token in control_tokens else "NORMAL"] for token in tokens])
    gguf.SpecialVocab(directory, load_merges=True).add_to_gguf(writer)

    tensor_names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    head_counts = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name, tensor in load_file(directory / "model.safetensors").items():
        if head_count := head_counts.get(name.split(".")[-2]):  # llama.cpp interleaves the halves of a rotary head
            tensor = tensor.reshape(head_count, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
        dtype = "float32" if tensor.ndim == 1 else "float16"
        writer.add_tensor(tensor_names.get_name(name, try_suffixes=[".weight"]), tensor.astype(dtype))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    convert_model(Path(snapshot_download(sys.argv[1], allow_patterns=["*.json", "model.safetensors"])), sys.argv[2])
