package shadeverse.view.effects;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector3;
import org.junit.jupiter.api.Test;
import shadeverse.view.effects.Block.Drawn;

class RecordsTest {
    private final Records records = new Records(false);
    private final Block block = new Block();

    private Records emit(float x, float life) {
        return records.emit(Look.FIRE, Tint.EMBER, new Vector3(x, 0, 0), 1, life);
    }

    @Test
    void aRecordIsUploadedOnceAndDrawnUntilItsLifeAndDelayAreOver() {
        records.start(10);
        emit(1, 1).after(0.5f);
        assertThat(block.draw(records)).hasSize(1);
        records.start(11.4);
        assertThat(block.draw(records)).extracting(Drawn::x).containsExactly(1f);
        assertThat(block.uploaded).isZero();
        records.start(11.6);
        assertThat(block.draw(records)).isEmpty();
    }

    @Test
    void whatIsShownLastsOneFrame() {
        records.start(1);
        emit(1, 5);
        records.show(Look.GLOW, Tint.DANGER, new Vector3(2, 0, 0), 1);
        assertThat(block.draw(records)).extracting(Drawn::x).containsExactly(1f, 2f);
        records.start(2);
        emit(3, 5);
        assertThat(block.draw(records)).extracting(Drawn::x).containsExactly(1f, 3f);
    }

    @Test
    void aFullRingKeepsTheNewestInOrder() {
        for (int frame = 0; frame < 5; frame++) {
            records.start(frame);
            for (int i = 0; i < 200; i++) {
                emit(200 * frame + i, 60);
            }
            block.draw(records);
        }
        assertThat(block.draw(records))
                .extracting(Drawn::x)
                .hasSize(Records.MOST)
                .isSorted()
                .endsWith(999f);
    }

    @Test
    void aRestartEndsEverything() {
        records.start(100);
        emit(1, 5);
        records.start(0);
        assertThat(records.count()).isZero();
    }
}
