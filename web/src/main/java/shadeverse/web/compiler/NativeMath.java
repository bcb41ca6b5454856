package shadeverse.web.compiler;

import org.teavm.backend.wasm.TeaVMWasmGCHost;
import org.teavm.backend.wasm.intrinsics.WasmGCCodeGenRegistry;
import org.teavm.backend.wasm.model.instruction.WasmFloatType;
import org.teavm.backend.wasm.model.instruction.WasmFloatUnaryOperation;
import org.teavm.model.MethodReference;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/**
 * Compiles Math.sqrt, floor and ceil to WebAssembly's own instructions, which give the same bits. TeaVM would call
 * JavaScript's, and box a number each way for every length and normal in a frame.
 */
public final class NativeMath implements TeaVMPlugin {
    @Override
    public void install(TeaVMHost host) {
        TeaVMWasmGCHost wasm = host.getExtension(TeaVMWasmGCHost.class);
        if (wasm != null) {
            wasm.contributeToCodeGen((context, registry) -> {
                replace("sqrt", WasmFloatUnaryOperation.SQRT, registry);
                replace("floor", WasmFloatUnaryOperation.FLOOR, registry);
                replace("ceil", WasmFloatUnaryOperation.CEIL, registry);
            });
        }
    }

    private static void replace(String method, WasmFloatUnaryOperation instruction, WasmGCCodeGenRegistry registry) {
        MethodReference replaced = new MethodReference(Math.class, method, double.class, double.class);
        registry.inlineIntrinsics().registerIntrinsic(replaced, (call, context, code) -> {
            context.generate(code, call.getArguments().get(0));
            code.floatUnary(WasmFloatType.FLOAT64, instruction);
        });
    }
}
