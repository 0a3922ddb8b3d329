add_executable(fewfont-train train_main.cpp)
target_link_libraries(fewfont-train PRIVATE training)
add_executable(fewfont-evaluate evaluate_main.cpp)
target_link_libraries(fewfont-evaluate PRIVATE training)
