"""What runs in the agent's process: `Writer`, `Memory` and `Owner`, and the adapters over them."""
