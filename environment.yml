# The conda-forge way in, and the one for Windows. See the README for the commands.
name: hivewalk
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11,<3.14
  - chardet>=7
  - ipykernel>=6.29
  - jinja2>=3.1
  - jupyterlab>=4.2
  - matplotlib-base>=3.10
  - nbclient>=0.10
  - nbconvert-core>=7.16
  - networkx>=3.3
  - nltk>=3.9
  - numba>=0.61
  - numpy>=2.0
  - openpyxl>=3.1
  - pandas>=3.0
  - papermill>=2.6
  - platformdirs>=4
  - pooch>=1.8
  - tqdm>=4.66
  - xopen>=2
  # for the tests
  - hypothesis
  - pypdf
  - pytest
  - pytest-xdist
  - pip
  - pip:
      - --editable .
