"""The native vector environment, in the form that Stable-Baselines3 takes."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnv, VecMonitor
from stable_baselines3.common.vec_env.base_vec_env import (
    VecEnvIndices,
    VecEnvStepReturn,
)

from . import _arguments
from ._vector import EncoreVectorEnv


class EncoreVecEnv(VecMonitor):
    """Takes an id, and the arguments of `gym.make_vec` but for `autoreset_mode`.

    It is monitored, so that training logs the returns of its episodes.
    """

    def __init__(self, env_id: str, num_envs: int = 1, **kwargs: Any) -> None:
        if "autoreset_mode" in kwargs:
            raise TypeError(
                "leave out autoreset_mode: Stable-Baselines3 always resets at once"
            )
        super().__init__(_Adapter(env_id, num_envs, **kwargs))


class _Adapter(VecEnv):
    """Turns the calls of Stable-Baselines3 into those of Gymnasium."""

    def __init__(self, env_id: str, num_envs: int, **kwargs: Any) -> None:
        game, mode, rules = _arguments.edition_of(env_id)
        self._envs = EncoreVectorEnv(
            game,
            mode,
            rules,
            num_envs,
            autoreset_mode=AutoresetMode.SAME_STEP,
            **kwargs,
        )
        self._actions: NDArray[Any] = np.zeros(num_envs, np.int64)
        envs = self._envs
        super().__init__(
            num_envs, envs.single_observation_space, envs.single_action_space
        )
        self.metadata["render_fps"] = envs.metadata["render_fps"]

    def reset(self) -> NDArray[Any]:
        exact = [
            _arguments.known_options(it, "seed").get("seed") for it in self._options
        ]
        obs, info = self._envs.reset(seed=self._seeds, options={"seed": exact})
        self.reset_infos = _one_for_each(info)
        self._reset_seeds()
        self._reset_options()
        return obs

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        obs, rewards, terminated, truncated, info = self._envs.step(self._actions)
        ended = terminated | truncated
        infos = _one_for_each(info)
        finals = _one_for_each(info["final_info"]) if ended.any() else []
        for n in np.flatnonzero(ended):
            self.reset_infos[n] = infos[n]
            infos[n] = {
                **finals[n],
                "terminal_observation": info["final_obs"][n],
                "TimeLimit.truncated": bool(truncated[n]),
            }
        return obs, rewards.astype(np.float32), ended, infos

    def close(self) -> None:
        self._envs.close()

    def get_images(self) -> Sequence[NDArray[Any] | None]:
        return self._envs.render()

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self._envs, attr_name) for _ in self._get_indices(indices)]

    def set_attr(
        self, attr_name: str, value: Any, indices: VecEnvIndices = None
    ) -> None:
        raise NotImplementedError(
            "native environments have no attributes to set one by one"
        )

    def env_method(
        self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any
    ) -> list[Any]:
        raise NotImplementedError(
            "native environments have no methods to call one by one; "
            "to keep their episodes, make them with record_dir"
        )

    def env_is_wrapped(
        self, wrapper_class: type, indices: VecEnvIndices = None
    ) -> list[bool]:
        return [False for _ in self._get_indices(indices)]


def _one_for_each(info: dict[str, Any]) -> list[dict[str, Any]]:
    """Gymnasium's dict of arrays, as a dict for each environment."""
    rows = zip(
        info["score"].tolist(),
        info["tick"].tolist(),
        info["seed"].tolist(),
        strict=True,
    )
    return [{"score": score, "tick": tick, "seed": seed} for score, tick, seed in rows]
