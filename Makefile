# CONFIG, SET, DATA and VARY reach the shell as environment variables, so spaces and quotes in them stay text.
PYTHON ?= python3
PINNED_TORCH := torch==2.13.0
BIN := .venv/bin
override CONFIG := $(value CONFIG)
override SET := $(value SET)
override DATA := $(value DATA)
override VARY := $(value VARY)
export CONFIG SET DATA VARY PYTHON PINNED_TORCH
OPTIONS = $(if $(CONFIG),--config "$$CONFIG") $(if $(SET),--set "$$SET")

.PHONY: help install train eval ask compare lesson homework test lint check-install check-homework check-bounds bench readme

help: ## list the targets
	@grep -h '^[a-z-]*:.*## ' Makefile | sed 's/:.*## /	/' | expand -t 15
	@echo 'train, eval, ask, compare and lesson take CONFIG=textbook and SET="train.steps=500 seed=1"'

install: ## set up .venv; the other targets do this when they need to
	@sh scripts/install.sh dev $(if $(findstring encoder,$(CONFIG)$(SET)$(VARY)),encoder)

train: install ## train a model
	@$(BIN)/python -m whatsit train $(OPTIONS)

eval: install ## show the attention flip, the scores and the figures; DATA=mine.csv scores your file
	@$(BIN)/python -m whatsit eval $(OPTIONS) $(if $(DATA),--data "$$DATA")

ask: install ## resolve sentences from standard input
	@$(BIN)/python -m whatsit ask $(OPTIONS)

compare: install ## several configs in one table: CONFIG="textbook default" VARY="seed=0,1,2"
	@set -f; $(BIN)/python -m whatsit compare $$CONFIG $(if $(SET),--set "$$SET") $(if $(VARY),--vary "$$VARY")

lesson: install ## write lesson.html
	@$(BIN)/python -m whatsit lesson $(OPTIONS)

homework: install ## open the homework notebook
	@sh scripts/install.sh notebook
	$(BIN)/jupyter notebook homework.ipynb

test: install ## run the tests; those of the lesson page need chromium on PATH
	@sh scripts/install.sh browser encoder
	$(BIN)/python -m pytest --numprocesses 2 --dist worksteal

lint: install ## run ruff and mypy
	@sh scripts/install.sh encoder
	$(BIN)/python -m ruff check .
	$(BIN)/python -m ruff format --check .
	$(BIN)/python -m mypy

check-install: ## install the last commit outside the checkout, and run it there
	sh scripts/check_install.sh

check-homework: install ## run the homework notebook with its solutions in a real kernel
	@sh scripts/install.sh notebook
	$(BIN)/python scripts/run_homework.py

check-bounds: ## run every command with the oldest version of each dependency
	$(PYTHON) scripts/check_bounds.py

bench: install ## time whatsit beside its peers, and rewrite docs/speed.md's tables; PARTS="race commands" picks some
	@sh scripts/install.sh browser peers
	$(BIN)/python scripts/bench.py $(PARTS)

readme: install ## regenerate the README's output and figure
	$(BIN)/python scripts/readme.py
