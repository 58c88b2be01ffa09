"""What runs inside a worker, beside a stranger's code.

A worker loads this folder as a package of its own, without `awm_envs`, so imports here are relative. It keeps no
episode: each request brings the episode's state, and the reply takes the new one back.
"""
