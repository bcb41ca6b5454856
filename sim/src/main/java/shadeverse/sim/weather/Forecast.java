package shadeverse.sim.weather;

import com.badlogic.gdx.math.MathUtils;
import shadeverse.sim.Ticks;

/**
 * At most one spell of rain a day. It ends just after dawn or late in the afternoon, because only a low sun makes a
 * rainbow. The first day's is a storm before dawn, so that everyone who stays ten minutes sees one.
 */
public final class Forecast {
    public static final int DAY_SECONDS = 20 * 60;

    /** The rain of a spell that is no storm, and the cloud that lingers behind a rainbow. */
    static final float SHOWER = 0.55f;

    static final float CLEARING = 0.3f;

    /** Seconds into the day, which starts at the evening's golden hour. */
    private static final float DAWN_END = 680;

    private static final float AFTERNOON_END = 1065;
    private static final float DRY_DAYS = 0.25f;
    private static final float STORMY_DAYS = 0.5f;

    private Forecast() {}

    public static Weather at(long seed, int tick, Weather into) {
        int day = tick / (DAY_SECONDS * Ticks.PER_SECOND);
        if (day > 0 && Chance.of(seed, day, 0) < DRY_DAYS) {
            return Outlook.CLEAR.into(into);
        }
        boolean stormy = day == 0 || Chance.of(seed, day, 1) < STORMY_DAYS;
        boolean atDawn = day == 0 || Chance.of(seed, day, 2) < 0.5f;
        float end = (atDawn ? DAWN_END : AFTERNOON_END) + 20 * Chance.of(seed, day, 3);
        float start = end - 110 - 30 * Chance.of(seed, day, 4);
        float now = (tick % (DAY_SECONDS * Ticks.PER_SECOND)) * Ticks.SECONDS;

        float clearing = (1 - CLEARING) * rise(now, end - 20, end + 8) + CLEARING * rise(now, end + 60, end + 100);
        float storm = stormy ? rise(now, start + 10, start + 35) - rise(now, end - 45, end - 20) : 0;
        float shower = rise(now, start - 5, start + 15) - rise(now, end - 20, end + 5);
        return into.set(
                Math.max(0, rise(now, start - 40, start) - clearing),
                SHOWER * shower + (1 - SHOWER) * storm,
                storm,
                rise(now, start, start + 25) - rise(now, end + 15, end + 110),
                rise(now, end - 5, end + 12) - rise(now, end + 55, end + 85));
    }

    private static float rise(float now, float from, float to) {
        float share = MathUtils.clamp((now - from) / (to - from), 0, 1);
        return share * share * (3 - 2 * share);
    }
}
