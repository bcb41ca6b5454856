package shadeverse.view.tier;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import shadeverse.view.Quality;

class GpuNameTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Adreno (TM) 506",
                "ANGLE (Qualcomm, Adreno (TM) 506, OpenGL ES 3.2)",
                "ANGLE (Intel, Intel(R) UHD Graphics 600 (0x00003185) Direct3D11 vs_5_0 ps_5_0, D3D11)",
                "ANGLE (Intel, Mesa Intel(R) UHD Graphics 600 (GLK 2), OpenGL 4.6)",
                "ANGLE (Intel, Intel(R) HD Graphics 4600 Direct3D11 vs_5_0 ps_5_0, D3D11)",
                "Intel(R) HD Graphics 400, or similar",
                "ANGLE (Intel, Intel(R) Arc(TM) Graphics Direct3D11, D3D11)",
                "ANGLE (AMD, AMD Radeon(TM) Graphics Direct3D11, D3D11)",
                "ANGLE (AMD, AMD Radeon(TM) RX Vega 10 Graphics Direct3D11 vs_5_0 ps_5_0, D3D11)",
                "ANGLE (NVIDIA, NVIDIA GeForce MX150 Direct3D11 vs_5_0 ps_5_0, D3D11)",
                "ANGLE (NVIDIA, NVIDIA GeForce GT 1030 Direct3D11 vs_5_0 ps_5_0, D3D11)",
                "ANGLE (NVIDIA, NVIDIA GeForce GTX 650 Direct3D11 vs_5_0 ps_5_0, D3D11)",
                "Adreno (TM) 740",
                "Mali-G57 MC2",
                "WebKit WebGL",
                ""
            })
    void theTwoTargetDevicesOtherIntegratedGpusAndUnknownOnesGetTheMiddleTier(String name) {
        assertThat(new GpuName(name).tier(false)).isEqualTo(Quality.AUTO);
        assertThat(new GpuName(name).tier(true)).isEqualTo(Quality.AUTO);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ANGLE (NVIDIA, NVIDIA GeForce RTX 4070 (0x00002786) Direct3D11 vs_5_0 ps_5_0, D3D11)",
                "ANGLE (NVIDIA, NVIDIA GeForce GTX 1060 6GB Direct3D11 vs_5_0 ps_5_0, D3D11)",
                "NVIDIA GeForce GTX 980, or similar",
                "ANGLE (AMD, AMD Radeon RX 590 OpenGL Engine, OpenGL 4.1)",
                "ANGLE (AMD, AMD Radeon Pro 5500M OpenGL Engine, OpenGL 4.1)",
                "ANGLE (Intel, Intel(R) Arc(TM) A770 Graphics Direct3D11 vs_5_0 ps_5_0, D3D11)",
                "ANGLE (Apple, ANGLE Metal Renderer: Apple M2 Pro, Unspecified Version)"
            })
    void graphicsCardsAndAppleSiliconGetTheHighTier(String name) {
        assertThat(new GpuName(name).tier(false)).isEqualTo(Quality.HIGH);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero) (0x0000C0DE)), SwiftShader driver)",
                "llvmpipe (LLVM 15.0.7, 256 bits)",
                "ANGLE (Microsoft, Microsoft Basic Render Driver Direct3D11 vs_5_0 ps_5_0, D3D11)",
                "ANGLE (Intel, Intel(R) HD Graphics 4000 Direct3D11, D3D11)",
                "Adreno (TM) 308",
                "Mali-T860",
                "PowerVR Rogue GE8320"
            })
    void softwareAndOldGpusGetTheLowTier(String name) {
        assertThat(new GpuName(name).tier(false)).isEqualTo(Quality.LOW);
    }

    @Test
    void safariIsHighOnAMacAndMiddlingOnAPhone() {
        assertThat(new GpuName("Apple GPU").tier(false)).isEqualTo(Quality.HIGH);
        assertThat(new GpuName("Apple GPU").tier(true)).isEqualTo(Quality.AUTO);
    }
}
