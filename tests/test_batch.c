#include "gravesight/base/batch.h"
#include "gravesight/base/hash.h"
#include "support/testing.h"

/* cmocka's assertions are not for other threads, so mistakes are counted. */
typedef struct {
    uint64_t next_seed;
    int delivered;
    int wanted;
    int mistakes;
} Receiver;

/* One game in a hundred is long enough for the others to fill the queue behind it. */
static uint64_t toil(uint64_t seed) {
    uint64_t value = seed;
    for (int i = 0; i < (seed % 100 == 7 ? 100000 : 1); i++) {
        value = hash_mix(seed, value);
    }
    return value;
}

static void play(const void *context, uint64_t seed, void *result) {
    (void)context;
    *(uint64_t *)result += toil(seed);
}

static bool deliver(void *context, uint64_t seed, void *result) {
    Receiver *receiver = context;
    receiver->mistakes += seed != receiver->next_seed++ || *(uint64_t *)result != toil(seed);
    return ++receiver->delivered != receiver->wanted;
}

static int run(Seeds seeds, int jobs, int wanted) {
    Receiver receiver = {.next_seed = seeds.first, .wanted = wanted};
    batch_run(&(Batch){seeds, jobs, sizeof(uint64_t), play, deliver, &receiver});
    assert_int_equal(receiver.mistakes, 0);
    return receiver.delivered;
}

static void results_come_in_seed_order(void **state) {
    (void)state;
    for (int jobs = 0; jobs <= 5; jobs++) {
        assert_int_equal(run((Seeds){3, 2002}, jobs, 0), 2000);
    }
}

static void ranges_may_be_tiny_or_end_at_the_last_seed(void **state) {
    (void)state;
    assert_int_equal(run((Seeds){0, 0}, 8, 0), 1);
    assert_int_equal(run((Seeds){5, 4}, 2, 0), 0);
    assert_int_equal(run((Seeds){UINT64_MAX - 2, UINT64_MAX}, 2, 0), 3);
}

static void the_receiver_can_stop_an_endless_range(void **state) {
    (void)state;
    assert_int_equal(run((Seeds){0, UINT64_MAX}, 1, 10), 10);
    assert_in_range(run((Seeds){0, UINT64_MAX}, 3, 10), 10, 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_come_in_seed_order),
        cmocka_unit_test(ranges_may_be_tiny_or_end_at_the_last_seed),
        cmocka_unit_test(the_receiver_can_stop_an_endless_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
