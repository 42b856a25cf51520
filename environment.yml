# The conda-forge way in, and the one for Windows and Intel Macs. See the README for the commands.
name: hivewalk
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - beautifulsoup4>=4.12
  - chardet>=7.3
  - filelock>=3.24
  - ipykernel>=6.29
  - ipython>=8.24
  - jinja2>=3.1.5
  - jupyter_client>=8.6
  - jupyterlab>=4.2
  - latex2mathml>=3.77
  - llvmlite>=0.44
  - markdown-it-py>=4.1
  - markdownify>=1.2
  - markupsafe>=2.1.2
  - matplotlib-base>=3.10
  - mdit-py-plugins>=0.6
  - nbclient>=0.10
  - nbconvert-core>=7.16.5
  - nbformat>=5.10.4
  - networkx>=3.3
  - nltk>=3.9.1,!=3.10.1
  - numba>=0.61
  - numpy>=2.0
  - openpyxl>=3.1.5
  - pandas>=3.0
  - pillow>=10
  - platformdirs>=4
  - pooch>=1.8
  - pygments>=2.17
  - pyyaml>=6
  - scipy>=1.13
  - tqdm>=4.66
  - wordfreq>=3.1
  - xopen>=2.1
  # for the tests
  - hypothesis
  - pypdf
  - pytest
  - pytest-xdist
  - pip
  - pip:
      - --editable .
