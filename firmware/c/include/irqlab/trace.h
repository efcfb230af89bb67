// Tells the simulator what firmware is doing, so that any queue and loop get charts, counters and
// stalls. These calls take no time. On a real chip, make them empty.
#ifndef IRQLAB_TRACE_H
#define IRQLAB_TRACE_H

#include <irqlab/hal.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef int hal_trace_queue_t;
typedef enum { SORTED_BY_TIME, SORTED_BY_ORDER } hal_sort_key_t;

#define NO_BUDGET 0

/** Declares an event type, so that it is reported even if it never happens. */
void hal_trace_event(const char *type);
/**
 * The caller is about to call `handler` for the event of that type last taken from a queue, or
 * directly if none was. A run longer than `budget_ms` counts as an overrun.
 */
void hal_trace_handler_start(const char *type, void (*handler)(int32_t), int32_t data,
                             double budget_ms);
/** The handler that started last has returned. */
void hal_trace_handler_end(void);

// Report each operation on a queue with one call, in the same critical section as the operation.

/** Declares a queue whose events wait in slots 0 to `capacity - 1`. */
hal_trace_queue_t hal_trace_queue(const char *name, int capacity);
/** An event was stored in `slot`. One that still waited there counts as dropped. */
void hal_trace_posted(hal_trace_queue_t queue, int slot, const char *type, int32_t data);
/** An event was refused. */
void hal_trace_rejected(hal_trace_queue_t queue, const char *type, int32_t data);
/** An event replaced the data of the one that waits in `slot`. */
void hal_trace_coalesced(hal_trace_queue_t queue, int slot, int32_t data);
/** The event in `slot` left to be handled. */
void hal_trace_taken(hal_trace_queue_t queue, int slot);
/** The event in `slot` was withdrawn. */
void hal_trace_cancelled(hal_trace_queue_t queue, int slot);
/** The event in `slot` turned out to have no room after all, and counts as rejected. */
void hal_trace_turned_away(hal_trace_queue_t queue, int slot);
/** The priority of the event in `slot`, or of the one about to be posted there. */
void hal_trace_priority(hal_trace_queue_t queue, int slot, int priority);
/** How the queue prevents starvation, as in event_queue_config_t. */
void hal_trace_fairness(hal_trace_queue_t queue, uint32_t aging_ms, int max_urgent_in_a_row);
/** What the queue's priorities are, if they are not urgency. */
void hal_trace_sorted_by(hal_trace_queue_t queue, hal_sort_key_t key);
/** An event is to be posted in `in_ms`. No other such event has that `id`. */
void hal_trace_scheduled(hal_trace_queue_t queue, int id, double in_ms, const char *type,
                         int32_t data);
/** That event has fallen due and is the next to be posted, or else was cancelled. */
void hal_trace_unscheduled(hal_trace_queue_t queue, int id, bool is_due);

/** How many bytes wait in firmware's own transmit buffer, which a reset would wipe. */
void hal_trace_unsent(int bytes);
/** A display frame was drawn, or else missed. */
void hal_trace_frame(bool was_drawn);
/** Input has waited so long that the program counts as not responding. */
void hal_trace_not_responding(void);
/** The loop enters the phase of that name. */
void hal_trace_phase(const char *name);
/** Whether each call of a firmware function is traced. One that was inlined is not a call. */
void hal_trace_calls(bool on);
/** Milliseconds since boot, exact and never wrapping. */
double hal_trace_now(void);
/** Takes 4 cycles for each of `statements`. It is the one call here that takes time. */
void hal_trace_charge(int statements);

#ifdef __cplusplus
}
#endif

#endif
