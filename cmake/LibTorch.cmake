# Finds LibTorch under FEWFONT_LIBTORCH, whether it stands alone or lies inside PyTorch.
# Its own CMake package would ask for the CUDA toolkit, which the trainer does not need.
set(where NO_CACHE NO_DEFAULT_PATH PATHS ${FEWFONT_LIBTORCH})
find_path(TORCH_INCLUDE_DIR ATen/ATen.h ${where}/include REQUIRED)
find_library(TORCH_C10 c10 ${where}/lib REQUIRED)
find_library(TORCH_CPU torch_cpu ${where}/lib REQUIRED)
find_library(TORCH_CUDA torch_cuda ${where}/lib)

add_library(libtorch INTERFACE)
target_include_directories(libtorch SYSTEM INTERFACE ${TORCH_INCLUDE_DIR})
target_link_libraries(libtorch INTERFACE ${TORCH_CPU} ${TORCH_C10})
if(TORCH_CUDA)
  # No symbol of it is named: it registers its kernels when it is loaded.
  target_link_libraries(libtorch INTERFACE
    "-Wl,--push-state,--no-as-needed" ${TORCH_CUDA} "-Wl,--pop-state,--allow-shlib-undefined")
endif()
