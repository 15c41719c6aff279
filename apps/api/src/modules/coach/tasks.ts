export const coachTasks = {};
