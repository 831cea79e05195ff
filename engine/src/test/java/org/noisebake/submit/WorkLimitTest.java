package org.noisebake.submit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkLimitTest {
  /** From a slow integrated GPU to a fast discrete one, in noises a second. */
  @ParameterizedTest
  @ValueSource(doubles = {1e8, 1e9, 1e10, 2e11})
  void noSubmissionNearsTheWatchdogAndAFastDeviceIsKeptBusy(double rate) {
    WorkLimit limit = new WorkLimit(false);
    long now = 0;
    double seconds = 0;
    for (int submission = 0; submission < 20; submission++) {
      long work = limit.get();
      seconds = work / rate;
      assertThat(seconds).isLessThan(submission == 0 ? 1.5 : 0.3);
      // All are submitted at the start, and so wait for one another.
      now += (long) (seconds * 1e9);
      limit.observe(work, 0, now);
    }

    assertThat(seconds).isGreaterThan(Math.min(0.2, 2e9 / rate));
  }
}
