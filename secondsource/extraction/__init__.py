"""Proposes claims from messages with a model, and records them through a writer. It needs the extra `extraction`."""

from secondsource.client.messages import Message
from secondsource.extraction.extractor import AsyncExtractor, ExtractionCounts, Extractor
from secondsource.extraction.interface import Proposal

__all__ = ["AsyncExtractor", "ExtractionCounts", "Extractor", "Message", "Proposal"]
