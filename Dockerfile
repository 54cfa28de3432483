FROM mambaorg/micromamba:2

# conda-forge's torch is a CPU build; pip's would bring gigabytes of CUDA.
RUN micromamba install --yes --name base --channel conda-forge python=3.11 pip pytorch-cpu \
    && micromamba clean --all --yes
ENV PATH=/opt/conda/bin:$PATH HF_HOME=/opt/conda/models PYTHONUNBUFFERED=1

COPY --chown=$MAMBA_USER:$MAMBA_USER . /tmp/source
RUN grep -v '^torch==' /tmp/source/constraints.txt > /tmp/constraints.txt \
    && pip install --no-cache-dir --constraint /tmp/constraints.txt /tmp/source \
    && python -c "from crs.embeddings import Embedder; from crs.settings import Settings; Embedder(Settings().embedding_model).load()"

USER root
RUN install -d -m 700 -o $MAMBA_USER -g $MAMBA_USER /data
USER $MAMBA_USER

# study.toml, the database and the vector cache all live on the volume.
VOLUME /data
WORKDIR /data
ENV XDG_CACHE_HOME=/data/cache HF_HUB_OFFLINE=1

HEALTHCHECK --interval=30s --start-period=180s CMD ["recquest", "health"]
ENTRYPOINT ["recquest"]
CMD ["bot"]
