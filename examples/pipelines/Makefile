# Bakes every recipe in RECIPES into OUT, and on later runs only what has changed. Safe under make -j.
RECIPES ?= recipes
OUT ?= textures
STATE ?= .bake
OPTIONS ?=

.PHONY: all verify
.SECONDEXPANSION:

recipes := $(wildcard $(RECIPES)/*.yaml)
depfiles := $(recipes:$(RECIPES)/%.yaml=$(STATE)/%.d)
all: $(depfiles)

# The files that depfiles say were made, and those that were read: recipes, includes and images.
made = $(if $(wildcard $1),$(shell sed -n 's/: .*//p' $(wildcard $1)))
read = $(if $(wildcard $1),$(shell sed -n 's/:$$//p' $(wildcard $1)))

# A texture whose bytes stay the same keeps its date, so the depfile carries the date of the bake.
# It is out of date if a file that was read is newer, or if a texture was edited or deleted.
$(depfiles): $(STATE)/%.d: $(RECIPES)/%.yaml $(MAKEFILE_LIST) $$(call read,$$@) $$(call made,$$@)
	noisebake bake $< -o $(OUT)/ --incremental --lock noisebake.lock --depfile $@ --depfile-for make $(OPTIONS)
	@touch $@

# A file that has gone is a reason to bake again, and not an error of Make's.
$(call read,$(depfiles)):
$(OUT)/%: ;

verify:
	noisebake verify $(recipes) -o $(OUT)/ --lock noisebake.lock $(OPTIONS)
