# scripts/soak plays the full count. CTest plays a few games, to keep the program working.
add_executable(soak soak.c battles.c wars.c)
target_link_libraries(soak PRIVATE test_support)
add_test(NAME soak COMMAND soak 1 100)
